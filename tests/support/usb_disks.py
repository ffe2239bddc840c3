"""Stand-ins for `lsblk` and `udisksctl`. A volume's files are there only while mounted."""

import json
import sys
from pathlib import Path


class UsbDisks:
    def __init__(self, folder):
        self.folder = folder
        (folder / "bin").mkdir()
        (folder / "media").mkdir()
        for name in ("lsblk", "udisksctl"):
            program = folder / "bin" / name
            program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "{folder}" "$@"\n')
            program.chmod(0o755)
        self._save([])

    def plug_in(self, label, *, mountpoint=None, refuses=None):
        disks, files = self._load(), self.folder / label
        files.mkdir()
        volume = {"path": f"/dev/{label}1", "fstype": "vfat", "label": label, "size": 2**30}
        volume |= {"mountpoint": mountpoint, "refuses": refuses, "mode": None}
        self._save([*disks, {"path": f"/dev/{label}", "tran": "usb", "children": [volume]}])
        return files

    def pull_out_all(self):
        for link in (self.folder / "media").iterdir():
            link.unlink()
        self._save([])

    def modes(self):
        return {disk["children"][0]["label"]: disk["children"][0]["mode"] for disk in self._load()}

    def _load(self):
        return json.loads((self.folder / "disks.json").read_text())["blockdevices"]

    def _save(self, disks):
        (draft := self.folder / "draft.json").write_text(json.dumps({"blockdevices": disks}))
        draft.replace(self.folder / "disks.json")


def main(folder, verb, *arguments):
    disks = UsbDisks.__new__(UsbDisks)
    disks.folder = Path(folder)
    listed = disks._load()
    if verb == "--json":
        return print(json.dumps({"blockdevices": listed}))
    path = arguments[arguments.index("--block-device") + 1]
    (volume,) = (each for disk in listed for each in disk["children"] if each["path"] == path)
    link = disks.folder / "media" / volume["label"]
    if volume["refuses"]:
        return f"Error mounting {path}: GDBus.Error:Failed: {volume['refuses']}"
    if verb == "mount":
        link.symlink_to(disks.folder / volume["label"])
        volume |= {"mountpoint": str(link), "mode": "ro" if "ro" in arguments else "rw"}
    else:
        link.unlink()
        volume |= {"mountpoint": None, "mode": None}
    return disks._save(listed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
