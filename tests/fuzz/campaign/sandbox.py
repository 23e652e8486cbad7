"""Runs the campaign over copies of the faulty program, whose path is in $FAULTY."""

import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

FAULTY = Path(os.environ["FAULTY"]).resolve()
ROOT = Path(__file__).resolve().parents[3]
LAUNCHER = ROOT / "harness" / "fuzzing" / "run_campaign.py"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("waited in vain")
        time.sleep(0.02)


class Sandbox(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(suffix=" with space")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name).resolve()
        (self.root / "programs").mkdir()

    def add_target(self, name, *seeds):
        (self.root / "programs" / name).symlink_to(FAULTY)
        for index, seed in enumerate(seeds):
            (self.root / "seeds" / name).mkdir(parents=True, exist_ok=True)
            (self.root / "seeds" / name / str(index)).write_bytes(seed)

    def start(self, arguments, prepare=None, **environment):
        fixed = "--programs programs --seeds seeds --out out --jobs 1 --seconds 0 --minimise 100"
        campaign = subprocess.Popen(
            [sys.executable, LAUNCHER, *fixed.split(), *arguments.split()],
            cwd=self.root,
            env={**os.environ, **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=prepare,
        )
        self.addCleanup(campaign.communicate)
        self.addCleanup(campaign.kill)
        return campaign

    def finish(self, campaign, status):
        out, err = campaign.communicate(timeout=120)
        self.assertEqual(campaign.returncode, status, out + err)
        return out + err

    def interrupt_at_failure(self, campaign):
        next(line for line in campaign.stderr if "FAILED" in line)
        campaign.terminate()
        self.finish(campaign, 1)

    def campaign(self, arguments, status, **environment):
        return self.finish(self.start(arguments, **environment), status)

    def target(self, name, out="out"):
        summary = json.loads((self.root / out / "summary.json").read_text())
        return next(target for target in summary["targets"] if target["name"] == name)

    def only_finding(self, name, out="out"):
        findings = self.target(name, out)["findings"]
        self.assertEqual(len(findings), 1, findings)
        return findings[0]

    def input_of(self, finding, out="out"):
        return (self.root / out / finding["input"]).read_bytes()
