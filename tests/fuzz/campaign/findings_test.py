"""Every kind of failure is noticed, named, minimised and counted once."""

import json
from xml.etree import ElementTree

from sandbox import FAULTY, Sandbox


class Findings(Sandbox):
    def expect_found_by_fuzzing(self, name, kind, arguments=""):
        self.add_target(name)
        self.interrupt_at_failure(self.start(f"--seconds 100 {arguments}"))
        finding = self.only_finding(name)
        self.assertEqual(finding["kind"], kind)
        self.assertIn(b"!", self.input_of(finding))
        return finding

    def test_crash(self):
        finding = self.expect_found_by_fuzzing("crash", "crash")
        self.assertRegex(finding["title"], "^heap-buffer-overflow in .*write_past_the_end")

    def test_hang(self):
        self.expect_found_by_fuzzing("hang", "hang", "--timeout 1")

    def test_leak(self):
        self.assertIn("lose_memory", self.expect_found_by_fuzzing("leak", "leak")["title"])

    def test_out_of_memory(self):
        self.expect_found_by_fuzzing("memory", "out-of-memory")

    def test_undefined_behaviour_that_the_build_does_not_make_fatal(self):
        self.expect_found_by_fuzzing("undefined", "undefined-behaviour")

    def test_death_without_a_report(self):
        self.add_target("silent", b"!")
        self.campaign("", 1)
        self.assertEqual(self.only_finding("silent")["title"], "ended without a report")

    def test_hang_that_starts_just_before_the_time_is_up(self):
        self.add_target("hang")
        (self.root / "programs" / "hang.dict").write_text('"!"\n')
        self.interrupt_at_failure(self.start("--seconds 2 --timeout 2"))
        self.assertEqual(self.only_finding("hang")["kind"], "hang")

    def test_failing_seeds_are_minimised_and_the_others_still_run(self):
        for name in ("crash", "leak"):
            self.add_target(name, b"a!b", b"a longer seed that is harmless")
        self.campaign("--jobs 2 --seconds 0", 1)
        for name in ("crash", "leak"):
            self.assertEqual(self.input_of(self.only_finding(name)), b"!")
            self.assertEqual(self.target(name)["corpus_inputs"], 1)
            self.assertEqual((self.root / "seeds" / name / "0").read_bytes(), b"a!b")

    def test_one_finding_for_each_cause(self):
        self.add_target("two_crashes", b"!", b"x!", b"?", b"?x")
        self.campaign("", 1)
        findings = self.target("two_crashes")["findings"]
        self.assertEqual(sorted(map(self.input_of, findings)), [b"!", b"?"])
        self.assertEqual([finding["inputs_seen"] for finding in findings], [2, 2])

    def test_a_target_that_keeps_failing_rests(self):
        self.add_target("memory")
        self.assertIn("it now rests", self.campaign("--seconds 100", 1))
        self.assertEqual(self.input_of(self.only_finding("memory")), b"!")

    def test_every_summary_holds_the_case(self):
        self.add_target("law", b"a!b")
        self.add_target("sound", b"a!b")
        self.assertIn("law: broken-law: no bangs\ncase for toy:\n1\n", self.campaign("", 1))

        summary = json.loads((self.root / "out/summary.json").read_text())
        self.assertEqual(summary["format_version"], 1)
        self.assertEqual(summary["targets"][0]["findings"], [{
            "id": "broken-law-198b4ad6",
            "kind": "broken-law",
            "title": "no bangs",
            "problem": "toy",
            "case": "1\n",
            "input": "findings/law/broken-law-198b4ad6/input",
            "report": "findings/law/broken-law-198b4ad6/report.txt",
            "saved": str(self.root / "crosscheck-failures/toy/0.in"),
            "explanation": "",
            "minimised": True,
            "inputs_seen": 1,
        }])
        self.assertEqual(summary["targets"][1], {
            "name": "sound", "executions": 2, "corpus_inputs": 1, "findings": [], "fixed": [],
            "dismissed": [], "unconfirmed": [], "unreached_lines": [],
        })
        self.assertIn("    case for toy:\n    1\n", (self.root / "out/summary.md").read_text())
        suite = ElementTree.parse(self.root / "out/junit.xml").find("testsuite")
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("2", "1"))
        self.assertIn("toy:\n1\n", suite.find("testcase[@name='law']/failure").text)

    def test_a_case_is_saved_however_slowly_and_again_where_it_is_missing(self):
        self.add_target("law", b"a!b")
        for folder, arguments in [("crosscheck-failures", ""), ("mine", "--failures mine")]:
            text = self.campaign(f"--timeout 1 {arguments}", 1, FAULTY_SHRINKS_SLOWLY="1")
            saved = self.root / folder / "toy/0.in"
            self.assertEqual(saved.read_text(), "1\n")
            self.assertIn(f"saved:  {saved}\n", text)
            self.assertIn(str(saved), (self.root / "out/summary.md").read_text())
            self.assertEqual(self.only_finding("law")["kind"], "broken-law")

    def test_a_finding_stays_open_until_another_build_passes_it(self):
        self.add_target("memory", b"!")
        self.campaign("", 1)
        key = self.only_finding("memory")["id"]
        self.campaign("", 1, FAULTY_FIXED="1")

        program = self.root / "programs" / "memory"
        program.unlink()
        program.write_bytes(FAULTY.read_bytes() + b"rebuilt")
        program.chmod(0o755)
        self.campaign("", 0, FAULTY_FIXED="1")
        self.assertEqual(self.target("memory")["fixed"], [key])

        self.campaign("", 1)
        self.assertEqual(self.only_finding("memory")["id"], key)
