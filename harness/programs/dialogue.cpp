#include "crosscheck/harness/programs/dialogue.hpp"

#include <algorithm>
#include <array>
#include <future>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"
#include "crosscheck/harness/system/descendants.hpp"
#include "crosscheck/harness/system/linux.hpp"

namespace crosscheck {
namespace {

class Transcript {
 public:
  void add(char speaker, std::string_view text) {
    while (!text.empty()) {
      if (speaker != speaker_) (text_ += speaker_ == 0 ? "" : "\n") += {speaker, ' '};
      const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
      text_ += line;
      text.remove_prefix(line.size());
      speaker_ = line.ends_with('\n') ? '\0' : speaker;
    }
    if (text_.size() > 4 * kept_bytes) {
      text_.replace(kept_bytes, text_.size() - 2 * kept_bytes, "\n...\n");
    }
  }

  std::string take() { return std::move(text_ += speaker_ == 0 ? "" : "\n"); }

 private:
  static constexpr std::size_t kept_bytes = 32 << 10;
  std::string text_;
  char speaker_ = 0;  // Of a line that has not ended yet.
};

Descriptor open_fifo(const fs::path& path, int access) {
  mkfifo(path.c_str(), S_IRUSR | S_IWUSR);
  return {open(path.c_str(), access | O_NONBLOCK | O_CLOEXEC), "make a pipe"};
}

// One of the two programs, which runs on a thread from the start.
class Side {
 public:
  // A byte is written to `wake` when it has ended.
  Side(const Party& party, const fs::path& stem, int wake)
      : link_{stem.native() + "-input", stem.native() + "-output"},
        unread_(open_fifo(link_.input, O_RDONLY)),
        input_(open_fifo(link_.input, O_WRONLY)),
        output_(open_fifo(link_.output, O_RDONLY)),
        thread_([this, &party, wake] {
          std::packaged_task<RunResult()> run([&] { return party(link_); });
          result_ = run.get_future();
          run();
          has_ended_ = true;
          [[maybe_unused]] const ssize_t written = write(wake, "", 1);
        }) {}

  [[nodiscard]] bool has_ended() const { return has_ended_; }
  // Once it has ended. Throws what its party threw.
  [[nodiscard]] const RunResult& result() const { return result_.get(); }
  // Whether all that it will ever say has been read.
  [[nodiscard]] bool is_silent() const { return is_silent_; }
  [[nodiscard]] bool has_open_input() const { return input_.has_value(); }

  [[nodiscard]] std::array<pollfd, 2> events() const {
    return {{{is_silent_ ? -1 : output_.get(), POLLIN},
             {input_ && !backlog_.empty() ? input_->get() : -1, POLLOUT}}};
  }

  // `has_news` comes of poll(). Before the program has opened its pipe, a read looks like the end.
  std::string_view listen(bool has_news) {
    if (is_silent_ || !(has_news || has_ended_)) return {};
    const ssize_t size = read(output_.get(), buffer_.data(), buffer_.size());
    is_silent_ = size == 0;
    return {buffer_.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
  }

  // Never waits, so a program that does not read cannot hold up the other.
  void tell(std::string_view text) {
    backlog_ += text;
    if (!input_ || has_ended_) backlog_.clear();
    if (backlog_.empty()) return;
    const ssize_t size = write(input_->get(), backlog_.data() + sent_, backlog_.size() - sent_);
    sent_ += std::max<ssize_t>(size, 0);
    if (sent_ < backlog_.size()) return;
    backlog_.clear();
    sent_ = 0;
  }

  [[nodiscard]] bool has_been_told() const { return backlog_.empty(); }
  void close_input() { input_.reset(); }

  [[nodiscard]] Activity activity() {
    const std::scoped_lock lock(link_.mutex);
    if (has_ended_) return Activity::asleep;
    return link_.supervisor == 0 ? Activity::running : activity_below(link_.supervisor);
  }

  void stop() {
    const std::scoped_lock lock(link_.mutex);
    if (link_.supervisor != 0) kill_below(link_.supervisor);
  }

 private:
  Link link_;
  Descriptor unread_;  // Keeps what is in the pipe until the program opens it, and after it ends.
  std::optional<Descriptor> input_;
  Descriptor output_;
  std::array<char, 1 << 16> buffer_;
  std::string backlog_;
  std::size_t sent_ = 0;
  bool is_silent_ = false;
  std::shared_future<RunResult> result_;
  std::atomic<bool> has_ended_ = false;
  std::jthread thread_;
};

class Relay {
 public:
  Relay(const Party& solution, const Party& interactor, const RunLimits& limits,
        const std::function<bool(const RunResult&)>& ends_it)
      : limits_(limits),
        ends_it_(ends_it),
        solution_(solution, folder_.path() / "solution", wake_.writer.get()),
        interactor_(interactor, folder_.path() / "interactor", wake_.writer.get()) {}

  Dialogue run() && {
    while (!is_over(solution_) || !is_over(interactor_)) {
      const bool has_passed_any = pass_on();
      if (has_passed_any) note_work();
      if (!has_passed_any) look_for_standstill();
      // As on a judge, neither hears that the other has closed its output until that has ended.
      if (is_over(interactor_) && solution_.has_been_told()) solution_.close_input();
      if (is_over(solution_)) leave_interactor();
      if (stopped_by_ || is_refused()) solution_.stop();
      if (interactor_hangs_) interactor_.stop();
    }
    dialogue_.interactor = interactor_.result();
    dialogue_.solution = solution_.result();
    dialogue_.is_endless = dialogue_.interactor.status.ending == Ending::cpu_limit &&
                           since_reply_.seconds() < 1 &&
                           std::ranges::count(said_, '\n') > many_lines;
    dialogue_.solution.out = std::move(said_);
    if (stopped_by_) dialogue_.solution.status.ending = *stopped_by_;
    if (interactor_hangs_) dialogue_.interactor.status.ending = Ending::idle_limit;
    dialogue_.transcript = transcript_.take();
    return std::move(dialogue_);
  }

 private:
  static bool is_over(const Side& side) { return side.has_ended() && side.is_silent(); }

  bool is_refused() {
    try {
      return interactor_.has_ended() && ends_it_(interactor_.result());
    } catch (const std::exception&) {
      return true;  // run() throws it again, once the solution has ended too.
    }
  }

  bool pass_on() {
    const auto [from_solution, to_solution] = solution_.events();
    const auto [from_interactor, to_interactor] = interactor_.events();
    std::array events = {from_solution, from_interactor, to_solution, to_interactor,
                         pollfd{wake_.reader.get(), POLLIN}};
    const bool is_ending = solution_.has_ended() || interactor_.has_ended();
    poll(events.data(), events.size(), is_ending ? 1 : tick_milliseconds);
    if (char byte = 0; events.back().revents != 0 && read(wake_.reader.get(), &byte, 1) < 0) {
      return false;
    }

    const std::string_view question = solution_.listen(events[0].revents != 0);
    if (!stopped_by_) {
      said_ += question;
      transcript_.add('>', question);
    }
    interactor_.tell(stopped_by_ ? "" : question);
    if (said_.size() > limits_.output_bytes) stopped_by_ = Ending::output_limit;

    const std::string_view reply = interactor_.listen(events[1].revents != 0);
    transcript_.add('<', reply);
    solution_.tell(reply);
    if (!reply.empty()) since_reply_.lap();
    return !question.empty() || !reply.empty();
  }

  void note_work() {
    idle_.lap();
    blocked_looks_ = 0;
  }

  // Two programs that are both blocked in reading show it at once. Others may only be asleep.
  void look_for_standstill() {
    constexpr int enough_looks = 3;
    if (stopped_by_ && !solution_.has_ended()) return;
    if (idle_.seconds() * 1000 < tick_milliseconds * (1 + blocked_looks_)) return;
    const Activity solution = solution_.activity();
    const Activity interactor = interactor_.activity();
    if (solution == Activity::running || interactor == Activity::running) {
      note_work();
      return;
    }
    const bool solution_waits = solution == Activity::reading_a_pipe || solution_.has_ended();
    const bool both_read = solution == Activity::reading_a_pipe && interactor == solution;
    if (both_read && ++blocked_looks_ >= enough_looks) {
      dialogue_.is_deadlocked = true;
      stopped_by_ = Ending::idle_limit;
    }
    if (idle_.seconds() < limits_.idle_seconds) return;
    if (solution_waits && interactor == Activity::asleep && !interactor_.has_ended()) {
      interactor_hangs_ = true;
    } else if (!solution_.has_ended()) {
      stopped_by_ = Ending::idle_limit;
      note_work();
    }
  }

  // The interactor hears of the end only once it has dealt with all that was said before. So if it
  // ends by itself, that is its judgement of those words, whichever process happens to exit first.
  void leave_interactor() {
    // One that waits for events does not show as reading.
    constexpr double most_asleep_seconds = 0.5;
    if (!interactor_.has_open_input() || interactor_.has_ended()) return;
    const bool wants_more =
        idle_.seconds() > most_asleep_seconds || interactor_.activity() == Activity::reading_a_pipe;
    if (!interactor_.has_been_told() || !wants_more) return;
    interactor_.close_input();
    dialogue_.interactor_was_left = true;
    note_work();
  }

  static constexpr int tick_milliseconds = 20;
  static constexpr int many_lines = 100;

  const RunLimits& limits_;
  const std::function<bool(const RunResult&)>& ends_it_;
  Dialogue dialogue_;
  Transcript transcript_;
  std::string said_;
  std::optional<Ending> stopped_by_;
  bool interactor_hangs_ = false;
  Stopwatch idle_;  // Since either side was last seen at work.
  Stopwatch since_reply_;
  int blocked_looks_ = 0;

  TemporaryFolder folder_;
  Pipe wake_ = make_pipe();
  Side solution_;
  Side interactor_;
};

}  // namespace

Dialogue converse(const Party& solution, const Party& interactor, const RunLimits& limits,
                  const std::function<bool(const RunResult&)>& ends_it) {
  return Relay(solution, interactor, limits, ends_it).run();
}

}  // namespace crosscheck
