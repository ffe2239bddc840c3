#!/bin/sh
# Makes a Raspberry Pi boot into The Sock Game. It notes what it changes, so that it can be run
# again, to update the game, and undone. See docs/raspberry-pi.md.
set -eu
umask 022

# Tests put a scratch folder here, and stand-ins for the system's commands on PATH.
ROOT=${SOCKGAME_SETUP_ROOT:-}

HERE=$(cd "$(dirname "$0")" && pwd)
SOURCE=$(cd "$HERE/../.." && pwd)
ENVIRONMENT=$ROOT/opt/sockgame
COMMAND=$ROOT/usr/local/bin/sockgame
UNIT=$ROOT/etc/systemd/system/sockgame.service
SUDOERS=$ROOT/etc/sudoers.d/sockgame
POLKIT=$ROOT/etc/polkit-1/rules.d/50-sockgame.rules
CMDLINE=$ROOT/boot/firmware/cmdline.txt
CHANGES=$ROOT/var/lib/sockgame-setup

# lgpio has no wheel for Python 3.13, so it comes from apt. Lite has no libraries for the display.
PACKAGES="python3-venv python3-lgpio raspi-utils libdrm2 libgbm1 libegl1 libgles2 libgl1
    libgl1-mesa-dri alsa-utils espeak-ng fontconfig fonts-noto-core avrdude udisks2 polkitd"
DEVICE_GROUPS="gpio video render input audio dialout"

usage() {
    cat <<END
Usage: sudo sh $0 [--user NAME | --undo]

Sets up Raspberry Pi OS (Bookworm or Trixie, 64-bit, Lite or Desktop) to boot into the game.
  --user NAME  Who runs the game and owns its saved scores. By default, whoever ran sudo.
  --undo       Put the Pi back as it was. Saved games and rig.toml are kept.
END
}

fail() {
    echo "setup.sh: $*" >&2
    exit 2
}

step() {
    echo "==> $*"
}

note_once() {
    grep -qxF "$2" "$CHANGES/$1" 2>/dev/null || echo "$2" >>"$CHANGES/$1"
}

check_the_computer() {
    grep -aq '^Raspberry Pi' "$ROOT/proc/device-tree/model" 2>/dev/null ||
        fail "This is not a Raspberry Pi. On any other computer, run: make play"
    [ "$(id -u)" = 0 ] || fail "It needs root. Run: sudo sh $0"
}

check_the_system() {
    release=$(sed -n 's/^VERSION_CODENAME=//p' "$ROOT/etc/os-release" | tr -d '"')
    case $release in
    bookworm | trixie) ;;
    *) fail "This system is ${release:-unknown}. Install Raspberry Pi OS Bookworm or Trixie." ;;
    esac
    [ "$(dpkg --print-architecture)" = arm64 ] ||
        fail "This system is 32-bit. Install the 64-bit Raspberry Pi OS."
    [ -f "$SOURCE/pyproject.toml" ] || fail "Run the script where it is, in the game's folder."
}

check_the_user() {
    case $user in
    "" | root) fail "Name the user who will run the game: sudo sh $0 --user NAME" ;;
    # The name goes into a unit and a sudoers file.
    -* | *[!A-Za-z0-9_.-]*) fail "The user's name must be letters, digits, '_', '.' and '-'." ;;
    esac
    home=$(getent passwd "$user" | cut -d: -f6)
    [ -n "$home" ] || fail "There is no user called $user. Name another with --user."
}

install_packages() {
    missing=""
    for package in $PACKAGES; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    step "Installing$missing"
    for package in $missing; do
        note_once packages "$package"
    done
    # shellcheck disable=SC2086  # It is a list of words.
    if ! apt-get update ||
        ! DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing; then
        fail "apt could not install them. Check the network, and run this again."
    fi
}

join_groups() {
    for group in $DEVICE_GROUPS; do
        getent group "$group" >/dev/null || continue
        id -nG "$user" | tr ' ' '\n' | grep -qxF "$group" && continue
        step "Adding $user to the group $group"
        note_once groups "$user $group"
        gpasswd -a "$user" "$group" >/dev/null
    done
}

install_the_game() {
    step "Installing the game in $ENVIRONMENT"
    # The system's packages are visible for the sake of lgpio.
    python3 -m venv --system-site-packages "$ENVIRONMENT"
    "$ENVIRONMENT/bin/python" -m pip install --quiet --disable-pip-version-check --only-binary :all: \
        --constraint "$SOURCE/constraints.txt" "$SOURCE" ||
        fail "pip could not install the game. Check the network, and run this again."
    mkdir -p "$(dirname "$COMMAND")"
    ln -sf "$ENVIRONMENT/bin/sockgame" "$COMMAND"
}

allow_shutting_down() {
    mkdir -p "$(dirname "$SUDOERS")"
    # sudo skips a name with a dot in it, so a bad draft can lock nobody out.
    echo "$user ALL=(root) NOPASSWD: /usr/bin/systemctl poweroff" >"$SUDOERS.draft"
    chmod 440 "$SUDOERS.draft"
    if ! visudo -cqf "$SUDOERS.draft"; then
        rm -f "$SUDOERS.draft"
        fail "sudo will not take a rule for $user. Name another user with --user."
    fi
    mv -f "$SUDOERS.draft" "$SUDOERS"
}

allow_mounting_sticks() {
    mkdir -p "$(dirname "$POLKIT")"
    cat >"$POLKIT" <<END
polkit.addRule(function (action, subject) {
    var mounting = action.id == "org.freedesktop.udisks2.filesystem-mount" ||
        action.id == "org.freedesktop.udisks2.filesystem-mount-other-seat";
    if (mounting && subject.user == "$user") return polkit.Result.YES;
});
END
}

# The Pi will not boot without this file, so it is replaced whole or not at all.
edit_cmdline() {
    sed "$1" "$CMDLINE" >"$CMDLINE.draft"
    sync "$CMDLINE.draft"
    mv -f "$CMDLINE.draft" "$CMDLINE"
}

# A Pi 4 drives a 4K TV at 30 Hz unless it is told otherwise. A mode that somebody set is kept.
set_the_screen_mode() {
    if [ ! -f "$CMDLINE" ]; then
        echo "There is no $CMDLINE, so a 4K TV may run at 30 Hz."
        return
    fi
    for socket in HDMI-A-1 HDMI-A-2; do
        grep -q "video=$socket:" "$CMDLINE" && continue
        step "Setting $socket to 1080p at 60 Hz"
        note_once cmdline "video=$socket:1920x1080@60"
        edit_cmdline "1s/\\r\\?\$/ video=$socket:1920x1080@60&/"
    done
}

boot_into_the_game() {
    step "Making the Pi boot into the game, as $user"
    mkdir -p "$UNIT.d"
    cp "$HERE/sockgame.service" "$UNIT"
    printf '[Service]\nUser=%s\n' "$user" >"$UNIT.d/user.conf"
    # A desktop would keep the screen to itself.
    target=$(systemctl get-default)
    if [ "$target" != multi-user.target ]; then
        echo "$target" >"$CHANGES/target"
        systemctl set-default multi-user.target
    fi
    systemctl daemon-reload
    systemctl enable sockgame.service
}

# The game keeps the console and its keyboard, and starts again if it is quit.
warn_if_there_is_no_way_back_in() {
    systemctl is-enabled --quiet ssh.service 2>/dev/null && return
    systemctl is-enabled --quiet ssh.socket 2>/dev/null && return
    cat <<END

WARNING: SSH is off. Once the Pi boots into the game, SSH is the way to edit rig.toml, update
the game or undo this. To switch it on, run this before you restart:
    sudo systemctl enable --now ssh

END
}

set_up() {
    check_the_system
    check_the_user
    mkdir -p "$CHANGES"
    install_packages
    join_groups
    next="Restart the Pi to play: sudo reboot"
    if systemctl is-active --quiet sockgame.service; then
        trap 'systemctl start sockgame.service' EXIT
        systemctl stop sockgame.service
        next="The game is starting again."
    fi
    install_the_game
    allow_shutting_down
    allow_mounting_sticks
    set_the_screen_mode
    boot_into_the_game
    step "Checking the rig. The display and sound may only pass once the Pi has restarted"
    (cd / && runuser -u "$user" -- env HOME="$home" "$COMMAND" doctor --new-rig) ||
        echo "The check did not run. Try it later with: sockgame doctor"
    warn_if_there_is_no_way_back_in
    step "Done. $next"
}

undo() {
    if [ -f "$UNIT" ]; then
        step "Stopping the game"
        systemctl stop sockgame.service
        systemctl disable sockgame.service
    fi
    rm -rf "$UNIT" "$UNIT.d" "$SUDOERS" "$POLKIT" "$COMMAND" "$ENVIRONMENT"
    systemctl daemon-reload
    if [ -f "$CHANGES/target" ]; then
        systemctl set-default "$(cat "$CHANGES/target")"
    fi
    if [ -f "$CHANGES/cmdline" ]; then
        while read -r setting; do
            edit_cmdline "s/ $setting//"
        done <"$CHANGES/cmdline"
    fi
    if [ -f "$CHANGES/groups" ]; then
        while read -r member group; do
            gpasswd -d "$member" "$group" >/dev/null || true
        done <"$CHANGES/groups"
    fi
    if [ -f "$CHANGES/packages" ]; then
        # Something else may need them by now, and apt knows.
        xargs apt-mark auto <"$CHANGES/packages" >/dev/null || true
        step "To remove the packages that only the game needed: sudo apt autoremove"
    fi
    rm -rf "$CHANGES"
    step "Undone. Saved games and rig.toml are kept. Restart the Pi: sudo reboot"
}

action=set_up
# An update keeps the user who has the saved games.
user=$(sed -n 's/^User=//p' "$UNIT.d/user.conf" 2>/dev/null || true)
user=${user:-${SUDO_USER:-}}
while [ $# -gt 0 ]; do
    case $1 in
    --undo) action=undo ;;
    --user)
        [ $# -gt 1 ] || fail "--user needs a name."
        user=$2
        shift
        ;;
    -h | --help)
        usage
        exit 0
        ;;
    *) fail "There is no option $1. See: sh $0 --help" ;;
    esac
    shift
done
check_the_computer
case $action in
undo) undo ;;
*) set_up ;;
esac
