// Every way of pasting a case gives the clean case.
#include <algorithm>
#include <set>
#include <sstream>

#include <gtest/gtest.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/io/text/cases.hpp"
#include "crosscheck/harness/support/replaced.hpp"
#include "crosscheck/judge/escape.hpp"
#include "crosscheck/problems/problems.hpp"

namespace crosscheck {
namespace {

using Text = std::string;
using Form = std::function<Text(const Text&)>;

Form replacing(const Text& from, const Text& to) {
  return [=](const Text& text) { return replaced(text, from, to); };
}

Form around(const Text& before, const Text& after) {
  return [=](const Text& text) { return before + text + after; };
}

Form on_each_line(const Text& before, const Text& after) {
  return [=](const Text& text) {
    Text result;
    std::istringstream lines(text);
    for (Text line; std::getline(lines, line);)
      result.append(before).append(line).append(after) += '\n';
    return result;
  };
}

// Only for ASCII.
Form utf16(const Text& mark, bool little) {
  return [=](const Text& text) {
    Text result = mark;
    for (const char letter : text) result += little ? Text{letter, '\0'} : Text{'\0', letter};
    return result;
  };
}

Text unchanged(const Text& text) { return text; }
Text without_header(const Text& text) { return text.substr(text.find('\n') + 1); }
Text without_last_byte(const Text& text) { return text.substr(0, text.size() - 1); }

Text with_spaced_cells(const Text& text) {
  Text result;
  for (const char letter : text) {
    result += letter;
    if (Text("#.ORBorb").find(letter) != Text::npos) result += ' ';
  }
  return result;
}

Text in_lower_case(const Text& text) {
  return replacing("R", "r")(replacing("B", "b")(replacing("O", "o")(text)));
}

Text one_number_a_line(const Text& text) {
  const std::size_t rows = std::min(text.find('#'), text.size());
  return replacing(" ", "\n")(text.substr(0, rows)) + text.substr(rows);
}

Text on_one_line(const Text& text) { return replacing("\n", " ")(text) + '\n'; }

// One form of each stage is applied, in this order.
std::vector<std::vector<Form>> stages(const Problem& problem, const Text& answer) {
  const bool is_board = problem.name != "15671";
  std::vector<Form> layouts = {unchanged, without_header, on_one_line, replacing("\n", "\n\n"),
                               one_number_a_line};
  std::vector<Form> answers = {unchanged,
                               around("", "ans : -1\n"),
                               around("", "ANS:7\n"),
                               around("", "\n정답: 2\n"),
                               around("", "\xC1\xA4\xB4\xE4: 2\n"),
                               around("", "=> 9\n"),
                               around("", "\n예제 출력 1\n" + answer),
                               around("", "\n" + answer)};
  if (is_board) answers.push_back(around("", answer));
  return {{unchanged, in_lower_case},
          {unchanged, with_spaced_cells},
          {unchanged, replacing("O", "0")},
          layouts,
          {unchanged, replacing(" ", "\t"), replacing(" ", "\u00A0"), replacing(" ", "  ")},
          answers,
          {unchanged, around("예제 입력 1\n", ""), around("Input:\n\n", ""),
           around("## Case 2\n", ""), around("\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n", "")},
          {unchanged, on_each_line("// ", ""), on_each_line("//", ""), on_each_line(" * ", ""),
           on_each_line("> ", ""), on_each_line("    ", ""), on_each_line("", "  ")},
          {unchanged, around("```text\n", "```\n"), around("/*\n", "*/\n"), around("\n\n", "\n\n")},
          {unchanged, without_last_byte},
          {unchanged, replacing("\n", "\r\n"), replacing("\n", "\r")},
          {unchanged, around("\xEF\xBB\xBF", "")}};
}

// A few bytes at a time, so that every line end and mark gets split.
Source trickle(const Text& text) {
  return [source = text_source(text)](std::span<char> buffer) {
    return source(buffer.first(std::min<std::size_t>(3, buffer.size())));
  };
}

// An error ends the list, as its message.
std::vector<Text> read_all_cases(const Problem& problem, const Text& text) {
  std::vector<Text> found;
  try {
    Cases cases(problem, trickle(text));
    while (const auto next = cases.next()) found.push_back(next->text());
  } catch (const InputError& error) {
    found.push_back(error.message("pasted"));
  }
  return found;
}

TEST(PastedForms, InAnyMixGiveTheCleanCase) {
  for (const Problem& problem : builtin_problems()) {
    Random random(1);
    for (int round = 0; round < 1500; ++round) {
      const Text clean = problem.domain->generate_uniform(random).text;
      Text pasted = clean;
      for (const auto& forms : stages(problem, problem.engine(clean)))
        pasted = random.pick(forms)(pasted);
      ASSERT_EQ(read_all_cases(problem, pasted), std::vector{clean}) << escaped(pasted);
    }
  }
}

Form then(const Form& first, const Form& second) {
  return [=](const Text& text) { return second(first(text)); };
}

Form inside(const Text& before, const Text& after) {
  return then(without_last_byte, around(before, after + '\n'));
}

// As a case stands in a post or in a program.
std::vector<Form> settings(const Text& answer) {
  const Form escaped_lines = replacing("\n", "\\n");
  return {around("## 입력\n```\n", "```\n## 출력\n```\n" + answer + "```\n"),
          around("### Input\n", "### Output\n" + answer),
          around("##### Test 1 #####\n", "##### End #####\n"),
          around("**Input:**\n```c++\n", "```\n**Output**\n"),
          around("#1\n", "-----\n"),
          around("# 1\n", "=====\n"),
          around("### 1\n", "(ans: 2)\n"),
          around("<!-- a case -->\nCase \"two\"\n", "Answer: `2`\n"),
          inside("auto text = R\"(", ")\";"),
          around("1.\n", "--> 2\n"),
          around("(1)\n", "→ 2\n"),
          around("### 1. Kim's case, 2 (hard)\n", ""),
          around("'''\n", "'''\n"),
          inside("<pre>", "</pre>"),
          inside("const text = `", "`;"),
          inside("text = \"\"\"\\\n", "\"\"\".strip()"),
          inside("check(r'''", "''', -1)"),
          on_each_line("# ", ""),
          on_each_line("-- ", ""),
          on_each_line("- ", ""),
          on_each_line("", " // note 2"),
          on_each_line("", "//note"),
          on_each_line("", "  # the next line"),
          on_each_line("", " /* 2 */"),
          on_each_line("", " <- 여기"),
          on_each_line("", " (see above)"),
          on_each_line("\"", "\","),
          on_each_line("`", "`"),
          on_each_line("sb.append(\"", "\\n\");"),
          on_each_line("input += '", "\\n'"),
          then(on_each_line("\"", "\\n\" +"), inside("check(", " \"\", 0);")),
          then(replacing("\n", "', '"), around("lines = ['", "']\n")),
          then(escaped_lines, around("String s = \"", "\";\n")),
          then(escaped_lines, around("{\"input\": \"", "\"}\n")),
          replacing(" ", ","),
          replacing(" ", ", "),
          replacing("2", "２"),
          then(replacing(" ", ", "), on_each_line("(", "),")),
          then(replacing(" ", " | "), on_each_line("| ", " |"))};
}

TEST(PastedForms, InAPostOrAProgramGiveTheCleanCase) {
  for (const Problem& problem : builtin_problems()) {
    Random random(5);
    for (int round = 0; round < 20; ++round) {
      const Text clean = problem.domain->generate_uniform(random).text;
      for (const Form& form : settings(problem.engine(clean))) {
        for (const Text& pasted : {form(clean), form(without_header(clean))}) {
          EXPECT_EQ(read_all_cases(problem, pasted), std::vector{clean}) << pasted;
        }
      }
      if (HasFailure()) break;
    }
  }
}

// The lines that the text's one case was read from, and those that the notes name.
std::set<std::size_t> lines_accounted_for(const Problem& problem, const Text& text) {
  Cases cases(problem, text_source(text));
  const PastedCase pasted = cases.only();
  std::set<std::size_t> lines;
  const std::size_t case_lines = std::ranges::count(pasted.text(), '\n');
  for (std::size_t line = 1; line <= case_lines; ++line)
    lines.insert(pasted.origin({line, 1}).line);
  for (const Text& note : cases.skipped()) {
    std::istringstream ranges(note.substr(note.find_first_of("123456789")));
    std::size_t last = 0;
    char before = ',';
    for (std::size_t number = 0; ranges >> number; last = number, ranges >> before) {
      for (std::size_t line = before == '-' ? last : number; line <= number; ++line)
        lines.insert(line);
    }
  }
  return lines;
}

TEST(PastedForms, EveryLineIsReadOrNoted) {
  for (const Problem& problem : builtin_problems()) {
    Random random(8);
    const Text clean = problem.domain->generate_uniform(random).text;
    for (const Form& form : settings(problem.engine(clean))) {
      const Text pasted = "[\n" + form(clean) + "];\n";
      EXPECT_EQ(std::ssize(lines_accounted_for(problem, pasted)), std::ranges::count(pasted, '\n'))
          << pasted;
    }
  }
}

Text decoration(Random& random) {
  static const std::vector<Text> pieces = {
      "Case", "Input", "ans", "output", "정답", "예제", "Black", "note", "x",  "#",
      "##",   "//",    "/*",  "*/",     "*",    ">",    "->",    "=>",   "<-", "--",
      "---",  ":",     "=",   "(",      ")",    "[",    "]",     ",",    ";",  "\"",
      "'",    "`",     "```", "+",      "**",   "\\n",  "|"};
  Text text = " ";
  for (int count = random.between(0, 3); count > 0; --count) text += random.pick(pieces) + ' ';
  return text;
}

// A '#' beside a row is one more cell of it, and then the board is another.
Text decorated(const Text& line, Random& random) {
  for (;;) {
    const Text before = decoration(random);
    const Text after = decoration(random);
    if (line.find('#') == Text::npos || (before + after).find('#') == Text::npos) {
      return Text(before).append(line).append(after);
    }
  }
}

TEST(PastedForms, NoDecorationMakesAPartOfACaseVanish) {
  for (const char* name : {"13460", "15671"}) {
    const Problem& problem = builtin_problem(name);
    Random random(6);
    int read = 0;
    for (int round = 0; round < 6000; ++round) {
      std::vector<Text> clean(random.between(1, 3));
      Text pasted;
      for (Text& each : clean) {
        each = problem.domain->generate_uniform(random).text;
        const Text plain =
            random.pick(std::vector<Form>{unchanged, without_header, on_one_line})(each);
        std::istringstream lines(plain);
        const int chosen = random.between<int>(0, std::ranges::count(plain, '\n'));
        int number = 0;
        for (Text line; std::getline(lines, line); ++number) {
          pasted += (number == chosen ? decorated(line, random) : line) + '\n';
        }
        pasted += "\n\nNext 100\n";
      }
      const std::vector<Text> found = read_all_cases(problem, pasted);
      if (found.back().starts_with("pasted:")) continue;
      ASSERT_EQ(found, clean) << pasted;
      ++read;
    }
    EXPECT_GT(read, 1500) << name;
  }
}

// No header tells that a move is missing, and its two numbers need not stand side by side.
TEST(PastedForms, NoWordingMakesTheLastMoveOfALogVanish) {
  const Problem& problem = builtin_problem("15671");
  const std::vector<Text> starts = {"", "row ", "r", "Black: ", "흑 ", "then (", "// ", "# "};
  const std::vector<Text> joints = {" ", "-", "·", "、", "행 ", " col ", "c", " and ", ") ("};
  Random random(9);
  for (int round = 0; round < 3000; ++round) {
    const Text clean = problem.domain->generate_uniform(random).text;
    if (std::stoi(clean) < 2) continue;
    Text pasted = without_header(clean);
    const std::size_t last = pasted.size() - 4;
    pasted.replace(last + 1, 1, random.pick(joints)).insert(last, random.pick(starts));
    const std::vector<Text> found = read_all_cases(problem, pasted);
    if (!found.back().starts_with("pasted:")) {
      ASSERT_EQ(found, std::vector{clean}) << pasted;
    }
  }
}

TEST(PastedForms, AHeaderThatDisagreesIsRefusedInAnySetting) {
  for (const char* name : {"13460", "15671"}) {
    const Problem& problem = builtin_problem(name);
    Random random(7);
    for (int round = 0; round < 30; ++round) {
      const Text clean = problem.domain->generate_uniform(random).text;
      const int first = std::stoi(clean);
      const Text wrong = std::to_string(first > 3 ? first - 1 : first + 3) +
                         clean.substr(clean.find_first_of(" \n"));
      std::vector<Form> forms = settings(problem.engine(clean));
      for (const char* label : {"Input: ", "입력:", "N = ", "Case 1: ", "input -> ", "-> "}) {
        forms.push_back(around(label, ""));
      }
      for (const Form& form : forms) {
        ASSERT_TRUE(read_all_cases(problem, form(wrong)).back().starts_with("pasted:"))
            << form(wrong);
      }
    }
  }
}

TEST(PastedForms, InUtf16GiveTheCleanCase) {
  for (const Problem& problem : builtin_problems()) {
    Random random(2);
    const Text clean = problem.domain->generate(random).text;
    const Text lines = replacing("\n", "\r\n")(clean);
    // The second mark is followed by a Korean title, a no-break space and a line feed.
    for (const Form& form :
         {utf16("\xFF\xFE", true), utf16(Text("\xFF\xFE\x85\xC7\x25\xB8\xA0\0\n\0", 10), true),
          utf16("\xFE\xFF", false)}) {
      EXPECT_EQ(read_all_cases(problem, form(lines)), std::vector{clean});
    }
  }
}

TEST(PastedForms, SeveralCasesInARowAreAllFound) {
  for (const Problem& problem : builtin_problems()) {
    Random random(3);
    for (int round = 0; round < 300; ++round) {
      std::vector<Text> clean(random.between(1, 4));
      Text pasted = random.percent(50) ? std::to_string(clean.size()) + '\n' : "";
      const int style = random.between(0, 5);
      for (Text& each : clean) {
        each = problem.domain->generate_uniform(random).text;
        const std::vector<Text> styles = {each,
                                          each + '\n',
                                          "Case 1:\n" + each,
                                          each + "ans: 1\n",
                                          each + problem.engine(each) + '\n',
                                          on_one_line(each)};
        pasted += styles[style];
      }
      ASSERT_EQ(read_all_cases(problem, pasted), clean) << pasted;
    }
  }
}

// Whatever one slip does to a pasted board, it must not be read as a smaller one.
TEST(PastedForms, AMistypedRowIsAlwaysAnError) {
  const Problem& problem = builtin_problem("13460");
  Random random(4);
  for (int round = 0; round < 3000; ++round) {
    const Text clean = problem.domain->generate_uniform(random).text;
    Text pasted = random.percent(70) ? without_header(clean) : clean;
    const std::size_t at = random.between(pasted.find('#'), pasted.size() - 1);
    if (pasted[at] == '\n') continue;
    pasted.replace(at, 1,
                   random.pick(std::vector<Text>{"x", ",", "*", "3", "", "..", "xy", "\x1B"}));
    ASSERT_TRUE(read_all_cases(problem, pasted).back().starts_with("pasted:")) << pasted;
  }
}

}  // namespace
}  // namespace crosscheck
