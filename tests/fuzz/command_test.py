"""`crosscheck fuzz`, as a user runs it. $TOOL is its path."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from xml.etree import ElementTree

TOOL = os.path.abspath(os.environ["TOOL"])
CACHE = tempfile.TemporaryDirectory()
FORMAT = "n\na[n]\nwhere\n1 <= n <= 50\n1 <= a <= 10^9\n"
# No source holds the number, so only a comparison can tell it.
RESERVED = "if (a == 1234 * 56789 + 1) ++sum;"
SMALLEST = f"1\n{1234 * 56789 + 1}\n"


def adder(twist=""):
    return f"""#include <stdio.h>
#include <stdlib.h>
long long sum;
int main() {{
  int n, a;
  for (scanf("%d", &n); n-- > 0; sum += a) {{
    scanf("%d", &a);
    {twist}
  }}
  printf("%lld\\n", sum);
  exit(0);
}}
"""


def tearDownModule():
    CACHE.cleanup()


class Fuzz(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(suffix=" with space")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name).resolve()
        self.write("sum/input.format", FORMAT)
        self.write("sum/reference.c", adder())

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def start(self, line, **environment):
        tool = subprocess.Popen(
            [TOOL, *line.split()], cwd=self.root, text=True,
            env={**os.environ, "XDG_CACHE_HOME": CACHE.name, **environment},
            stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(tool.communicate)
        self.addCleanup(tool.kill)
        return tool

    def tool(self, line, status, **environment):
        tool = self.start(line, **environment)
        out, err = tool.communicate(timeout=300)
        self.assertEqual(tool.returncode, status, out + err)
        return out or err

    def fuzz(self, line, status):
        return json.loads(self.tool(f"fuzz {line} --jobs 1 --seed 1 --json", status))

    def start_until(self, line, pattern, count=1):
        tool = self.start(f"fuzz {line} --seconds 60 --jobs 1 --seed 1 --out night")
        while len(list(self.root.glob(pattern))) < count:
            self.assertIsNone(tool.poll(), "it has ended")
            time.sleep(0.02)
        return tool

    def finding(self, line):
        """Stops at the first one, and has the next start shrink it."""
        tool = self.start_until(line, "night/findings/*/*/seen/*")
        tool.terminate()
        tool.communicate()
        (finding,) = self.fuzz(f"{line} --seconds 0 --out night", 1)["findings"]
        return finding

    def corpus(self, out="night"):
        return {path.name for path in (self.root / out).glob("corpus/solution/*")}

    def test_a_finding_is_shrunk_saved_replayed_and_closed_by_a_fix(self):
        self.write("main.c", adder(RESERVED))
        finding = self.finding("./sum main.c")
        self.assertEqual((finding["verdict"], finding["input"]), ("wrong-answer", SMALLEST))
        self.assertEqual(Path(finding["file"]).read_text(), SMALLEST)
        self.assertIn(SMALLEST.split()[1], (self.root / "night/summary.md").read_text())
        failure = ElementTree.parse(self.root / "night/junit.xml").find(".//failure")
        self.assertEqual(failure.get("type"), "wrong-answer")
        self.assertEqual(json.loads(self.tool("hunt ./sum main.c --json", 1))["runs_to_failure"], 1)

        before = self.corpus()
        self.write("main.c", adder("if (a < 0)\nreturn 7;"))
        result = self.fuzz("./sum main.c --seconds 0 --out night", 0)
        self.assertEqual(result["findings"], [])
        self.assertLess(before, self.corpus())
        self.assertEqual(result["unreached_lines"], ["main.c:9: return 7;"])

    def test_a_word_that_the_program_looks_for_is_spelled_out(self):
        self.write("sum/input.format", "s\nwhere\ns in [a-z]{1,20}\n")
        # No source holds the word either.
        source = """#include <stdio.h>
#include <string.h>
int main() {
  char word[21], reserved[] = "QUARTERLY";
  for (char* at = reserved; *at; ++at) *at += 'a' - 'A';
  scanf("%s", word);
  printf("%d\\n", WRONG && strcmp(word, reserved) == 0);
}"""
        self.write("sum/reference.c", source.replace("WRONG", "0"))
        self.write("main.c", source.replace("WRONG", "1"))
        self.assertEqual(self.finding("./sum main.c --no-sanitize")["input"], "quarterly\n")

    def test_an_equation_that_is_not_linear_is_solved(self):
        self.write("main.c", adder("if (1LL * a * a + 3LL * a == 6091095572208) ++sum;"))
        self.assertEqual(self.finding("./sum main.c --no-sanitize")["input"], "1\n2468013\n")

    def test_the_confined_reference_steers_a_solution_that_gives_no_coverage(self):
        self.write("sum/reference.c", adder(RESERVED))
        self.write("main.py", "input()\nprint(sum(map(int, input().split())))\n")
        self.assertEqual(self.finding("./sum main.py --sandbox")["input"], SMALLEST)
        notes = self.fuzz("./sum main.py --sandbox --seconds 0 --out night", 1)["notes"]
        self.assertIn("gives no coverage", notes[0])

    def test_undefined_behaviour_is_a_weak_finding(self):
        overrun = "{ volatile char* p = malloc(3); p[a == 1234 * 56789 + 1 ? 3 : 0] = 1; }"
        self.write("main.c", adder(overrun))
        finding = self.finding("./sum main.c")
        self.assertEqual((finding["verdict"], finding["input"]), ("undefined-behaviour", SMALLEST))
        self.fuzz("./sum main.c --seconds 0 --out night --no-sanitize", 0)

    def test_a_fix_in_a_file_that_the_command_does_not_name_closes_a_finding(self):
        self.write("start", f"#!/bin/sh\nexec awk -f '{self.root}/sum.awk'\n")
        (self.root / "start").chmod(0o755)
        adding = 'NR == 2 { for (i = 1; i <= NF; ++i) sum += $i; printf "%.0f\\n", sum }'
        self.write("sum.awk", adding.replace("+=", "-="))
        self.assertEqual(self.finding("./sum --command ./start")["verdict"], "wrong-answer")
        self.write("sum.awk", adding)
        self.fuzz("./sum --command ./start --seconds 0 --out night", 0)

    def test_a_killed_campaign_resumes_and_merges(self):
        self.write("main.c", adder())
        tool = self.start_until("./sum main.c", "night/corpus/solution/*", 3)
        tool.kill()
        tool.communicate()
        before = self.corpus()
        runs = self.fuzz("./sum main.c --seconds 0 --out night", 0)["runs"]
        self.assertGreater(runs, len(before))
        merged = self.fuzz("./sum main.c --seconds 0 --out all --merge night", 0)
        self.assertGreater(merged["runs"], runs)
        self.assertLessEqual(before, self.corpus("all"))

    def test_with_only_a_generator_no_other_case_runs(self):
        (self.root / "sum/input.format").unlink()
        self.write("sum/generator.py", "import sys\nprint(1)\nprint(int(sys.argv[1]) % 99 * 2)\n")
        self.write("main.c", adder("if (a % 2 == 1 || n != 0) abort();"))
        self.assertEqual(self.fuzz("./sum main.c --seconds 1", 0)["findings"], [])

    def test_a_validator_lets_values_go_beyond_those_of_the_generator(self):
        (self.root / "sum/input.format").unlink()
        self.write("sum/generator.py", "import sys\nprint(1)\nprint(int(sys.argv[1]) % 99 + 1)\n")
        self.write("sum/validator.c", """#include <stdio.h>
int main() {
  long long a;
  return getchar() == '1' && getchar() == '\\n' && scanf("%lld", &a) == 1 && a > 0 &&
         a < 1e9 && getchar() == '\\n' && getchar() == EOF ? 0 : 3;
}""")
        self.write("main.c", adder(RESERVED))
        self.assertEqual(self.finding("./sum main.c")["input"], SMALLEST)

    def test_a_stored_input_that_the_format_now_refuses_does_not_run(self):
        self.write("main.c", adder("if (a == 0) abort();"))
        self.write("crosscheck-failures/sum/old.in", "1\n0\n")
        self.assertIn("no valid cases now", self.fuzz("./sum main.c --seconds 0", 0)["notes"][0])
        self.write("sum/input.format", FORMAT.replace("1 <= a", "0 <= a"))
        self.assertEqual(self.fuzz("./sum main.c --seconds 0", 1)["findings"][0]["input"], "1\n0\n")

    def test_a_reference_that_crashes_is_blamed(self):
        self.write("sum/reference.c", adder("if (a == 1234 * 56789 + 1) abort();"))
        self.write("main.c", adder())
        said = self.tool("fuzz ./sum main.c --seconds 60 --jobs 1 --seed 1", 2)
        self.assertIn("reference.c crashed", said)

    def test_a_law_is_tested_with_no_reference(self):
        (self.root / "sum/reference.c").unlink()
        self.write("sum/input.format", FORMAT + "laws\nreverse(a)\n")
        self.write("main.c", adder("if (n == 0 && a == 1234 * 56789 + 1) ++sum;"))
        finding = self.finding("./sum main.c")
        self.assertEqual((finding["verdict"], finding["law"]), ("broken-law", "reverse(a)"))
        report = self.tool("fuzz ./sum main.c --seconds 0 --out night --jobs 1", 1)
        self.assertTrue(report.startswith("answers were not compared"), report)

    def test_a_stored_test_runs_first(self):
        (self.root / "sum/reference.c").unlink()
        self.write("sum/samples/1.in", "2\n40961 7\n")
        self.write("sum/samples/1.ans", "40968\n")
        self.write("main.c", adder("a %= 4096;"))
        self.assertEqual(self.finding("./sum main.c")["input"], "2\n40961 7\n")

    def test_a_solution_that_fails_only_now_and_then_is_convicted(self):
        # It counts its runs in a file.
        self.write("main.c", adder(f"""if (n == 0) {{
          FILE* runs = fopen("{self.root}/runs", "a");
          fputc('.', runs);
          sum += ftell(runs) % 7 < 2;
          fclose(runs);
        }}"""))
        finding = self.finding("./sum main.c")
        self.assertEqual(finding["verdict"], "wrong-answer")
        self.assertEqual(Path(finding["file"]).read_text(), finding["input"])

    def test_with_no_solution_it_fuzzes_the_engine(self):
        self.assertGreater(self.fuzz("13460 --seconds 1", 0)["runs"], 10)

    def test_without_clang_it_says_what_to_install(self):
        self.write("main.c", adder())
        (self.root / "bin").mkdir()
        (self.root / "bin/gcc").symlink_to(shutil.which("gcc"))
        said = self.tool("fuzz ./sum main.c", 2, PATH=str(self.root / "bin"))
        self.assertIn("apt-get install clang-19 libclang-rt-19-dev", said)
