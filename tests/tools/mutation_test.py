"""The mutant generator, the limits on a mutant, and the stored results."""

import sys
import tempfile
import unittest
from pathlib import Path

from mutation import report
from mutation.build_graph import Unit
from mutation.mutants import mutants_of, shuffled
from mutation.process import Ending, Failure, run_limited
from mutation.results import Result, Results


def changes(source, kind, **options):
    return [mutant.edit.applied_to(source) for mutant in mutants_of("f.cpp", source, **options)
            if mutant.edit.kind == kind]


def dropped(body):
    source = f"void f() {{ {body} }}\n"
    return [source[mutant.edit.start:mutant.edit.end] for mutant in mutants_of("f.cpp", source)
            if mutant.edit.kind == "statement"]


class Generator(unittest.TestCase):
    def test_changes_operators_but_not_brackets_references_or_pointers(self):
        self.assertEqual(changes("Of<T>& x = *p < -y;", "operator"),
                         ["Of<T>& x = *p <= -y;", "Of<T>& x = *p < y;"])

    def test_moves_constants_by_one(self):
        self.assertEqual(changes("x = 0xFFU;", "constant"), ["x = 0x100U;", "x = 0xfeU;"])
        self.assertEqual(changes("f(0, true, '#');", "constant"),
                         ["f(1, true, '#');", "f(0, false, '#');", "f(0, true, char('#' + 1));"])

    def test_forces_whole_conditions(self):
        self.assertEqual(changes("if (f(a) && b) g();", "condition"),
                         ["if (true) g();", "if (false) g();"])
        self.assertEqual(changes("while (a) g();", "condition"), ["while (false) g();"])

    def test_drops_statements_but_not_declarations_or_parts_of_a_loop_header(self):
        self.assertEqual(dropped("int a = 0; Of<T> b; a = g({1}); return a;"), ["a = g({1})"])
        self.assertEqual(dropped("for (i = 0; i < n; ++i) *p++ = i; ++n;"), ["*p++ = i", "++n"])
        self.assertEqual(dropped("if (a) { g(); } else { h(); }"), ["g()", "h()"])

    def test_leaves_comments_strings_and_the_preprocessor_alone(self):
        source = '#define A \\\n  1 + 2\n// 1 + 2\n/* 3 */ s = "1 + \\" 2";\nstatic_assert(1);\n'
        self.assertEqual(mutants_of("f.cpp", source), [])

    def test_can_keep_to_function_bodies(self):
        source = "struct S { int a = 0; int f() const { return 0; } };"
        self.assertEqual(changes(source, "constant", only_in_functions=True),
                         [source.replace("return 0", "return 1")])

    def test_ids_are_unique_and_keep_their_order_when_other_lines_change(self):
        source = "a = b + 1;\na = b + 1;\nc = 2 * d;\n"
        before = [mutant.id for mutant in shuffled(mutants_of("f.cpp", source), 1)]
        after = [mutant.id for mutant in shuffled(mutants_of("f.cpp", "e = 3;\n" + source), 1)]
        self.assertEqual(len(set(before)), 9)
        self.assertEqual([each for each in after if each in before], before)
        self.assertNotEqual([each.id for each in shuffled(mutants_of("f.cpp", source), 2)], before)


class Units(unittest.TestCase):
    def test_a_part_of_a_unity_unit_reads_its_own_source_and_all_headers(self):
        unity = Unit("all.cxx", frozenset({"a.cpp", "b.cpp", "c.hpp"}), ("c++",), "all.o")
        self.assertEqual([(part.source, part.inputs) for part in unity.parts()],
                         [("a.cpp", {"a.cpp", "c.hpp"}), ("b.cpp", {"b.cpp", "c.hpp"})])


class Limits(unittest.TestCase):
    def test_tells_the_endings_apart(self):
        for program, ending in [("pass", Ending.PASSED),
                                ("raise SystemExit(1)", Ending.FAILED),
                                ("bytearray(3 << 30)", Ending.FAILED),
                                ("import os; os.abort()", Ending.CRASHED),
                                ("while True: pass", Ending.TIMED_OUT)]:
            self.assertEqual(run_limited([sys.executable, "-c", program], 1).ending, ending)


class Survivors(unittest.TestCase):
    def test_only_a_tested_mutant_without_a_killer_or_a_reason_is_reported(self):
        killed, excused, broken, alive = mutants_of("f.cpp", "f(1, 2);")
        passed = {"examples": "passed"}
        trials = [(killed, Result("", endings={**passed, "properties": "timed out"})),
                  (excused, Result("", endings=passed)),
                  (broken, Result("", compiles=False)),
                  (alive, Result("", endings=passed))]
        self.assertEqual(report.unexplained(trials, {excused.id}), [str(alive)])

    def test_a_kind_of_test_has_a_count_only_if_it_met_every_mutant(self):
        one, other = mutants_of("engine/f.cpp", "f(1);")
        trials = [(one, Result("", endings={"examples": "passed", "properties": "timed out"})),
                  (other, Result("", endings={"examples": "timed out", "properties": "failed"}))]
        self.assertEqual(report.table(trials, set(), True).splitlines()[1].split(),
                         ["engine", "2", "2", "1", "0", "0", "1", "2", "-"])


class StoredResults(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name, "results.json")

    def test_last_until_the_source_changes(self):
        results = Results(self.file)
        results.of("id", "").endings = {"examples": "failed"}
        results.save()
        self.assertEqual(self.file.read_text(),
                         '{"format": 1, "mutants": {"id": {"source_digest": "e3b0c44298fc1c14", '
                         '"compiles": true, "changes_code": true, '
                         '"endings": {"examples": "failed"}}}}')
        self.assertEqual(Results(self.file).of("id", "").killers, {"examples"})
        self.assertEqual(Results(self.file).of("id", "edited").endings, {})

    def test_a_newer_or_damaged_file_is_refused(self):
        for text, message in [('{"format": 2}', "has format 2"), ("{", "damaged")]:
            self.file.write_text(text)
            self.assertRaisesRegex(Failure, message, Results, self.file)
