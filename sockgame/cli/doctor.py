import os
from pathlib import Path

import click

from sockgame.cli.doctor_checks import Check, check_audio, check_display, check_storage, rig_checks
from sockgame.cli.hardware import controller_option, open_hardware
from sockgame.cli.output import print_json, print_lines
from sockgame.cli.output_files import check_outputs, write_file
from sockgame.devices.hardware import Hardware
from sockgame.devices.rig_file import RIG_FILE_NAME, TEMPLATE
from sockgame.errors import SockGameError
from sockgame.store.home import home_folder, reason
from sockgame.store.settings import open_settings
from sockgame.table.clock import RealClock
from sockgame.table.rig import Rig


@click.command()
@click.option("--watch", is_flag=True, help="Print each button's raw edges until Ctrl+C.")
@click.option("--new-rig", is_flag=True, help="First write a commented rig.toml, if there is none.")
@click.option(
    "--report",
    "report_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write what a helper would need to know. It holds no names and no phone codes.",
)
@controller_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON: with --watch, a value a line.")
def command(
    watch: bool, new_rig: bool, report_path: Path | None, controller_port: str | None, as_json: bool
) -> None:
    """Check the display, sound, storage and rig, and say how to mend what is wrong."""
    home = home_folder()
    if watch and report_path:
        raise click.UsageError("Give --watch or --report, not both")
    check_outputs(report_path)
    if new_rig:
        _write_the_template(home / RIG_FILE_NAME)
    with open_hardware(Hardware(Rig(), RealClock()), home, controller_port) as hardware:
        if watch:
            from sockgame.cli.doctor_watch import watch_until_stopped

            watch_until_stopped(hardware, as_json=as_json)
            return
        of_the_rig = list(rig_checks(hardware, home))
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from sockgame.tv.sound.alsa import errors_hidden

    with errors_hidden():
        audio = check_audio(open_settings(home).value.sound_device)
        checks = [check_display(), audio, check_storage(home), *of_the_rig]
    lines = [line for check in checks for line in _as_lines(check)] + _summary(checks)
    if report_path:
        from sockgame.cli.doctor_report import report

        write_file(report_path, report(home, lines).encode(errors="replace"))
        click.echo(f"Wrote {report_path}. Read it before you pass it on.", err=True)
    if as_json:
        keys = ("name", "ok", "detail", "remedy")
        print_json({"checks": [{key: getattr(check, key) for key in keys} for check in checks]})
    else:
        print_lines(lines)


def _write_the_template(path: Path) -> None:
    if path.exists():
        click.echo(f"{path} is there already, and is left as it is.", err=True)
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SockGameError(
            f"Cannot make {path.parent} ({reason(error)}); name another folder in SOCKGAME_HOME"
        ) from None
    write_file(path, TEMPLATE.read_bytes())
    click.echo(f"Wrote {path}. Edit it to match your rig.", err=True)


def _as_lines(check: Check) -> list[str]:
    mark = "ok" if check.ok else "FAILED" if check.wanted else "unused"
    lines = [f"{mark:7}{check.name:12}{check.detail}"]
    return [*lines, f"{'':19}{check.remedy}"] if check.remedy else lines


def _summary(checks: list[Check]) -> list[str]:
    failed = [check.name for check in checks if check.wanted and not check.ok]
    return ["", f"To put right: {', '.join(failed)}." if failed else "Ready to play."]
