// Rank 0 keeps the ledger. Each rank asks it for as many batches as it would do in a tenth of a
// second, and returns their subtotal with its next request, so no rank waits for a slower one. Rank
// 0 does its own batches on another thread, to be free to answer.
#include "ranks.hpp"

#include <future>
#include <thread>

#include "failure.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

// A rank sends hello, worked or failed. The answer is assigned, finished or failed.
enum class subject : u64 { hello, worked, failed, assigned, finished };

// MPI's own waits spin, and would take a core from the samples.
constexpr std::chrono::microseconds poll_interval{250};

writer message_on(subject what) {
  return writer{}.number(static_cast<u64>(what));
}

class coordinator {
 public:
  explicit coordinator(team& ranks) : ranks_{ranks}, members_(ranks.size()) {}

  run_outcome run(const plan_maker& make_plan, const runner_maker& make,
                  ledger::clock::time_point start) {
    guarded(0, [&] {
      plan_ = std::make_unique<plan>(make_plan());
      worker_ = std::make_unique<worker>(*plan_, make);
      ledger_ = std::make_unique<ledger>(
          *plan_, [&](batch_range range) { return worker_->run_any(range); }, start);
      members_[0].wanted = worker_->wanted();
    });
    idle_.push_back(0);
    while (hand_out()) {
      if (!collect()) {
        own_work_.valid() ? void(own_work_.wait_for(poll_interval))
                          : std::this_thread::sleep_for(poll_interval);
      }
      if (!failure_ && !ledger_->finished()) guarded(~u64{0}, [&] { ledger_->keep_up(); });
    }
    return conclude();
  }

 private:
  struct member {
    u64 wanted = 0;
    u64 first_batch = 0;  // of what it is working on
  };

  template <class Action>
  void guarded(u64 batch, const Action& action) {
    try {
      action();
    } catch (...) {
      note(failure{0, batch});
    }
  }

  void note(const failure& another) {
    if (!failure_ || another.precedes(*failure_)) failure_ = another;
  }

  /// Returns whether any rank is yet to be heard from.
  bool hand_out() {
    for (; !failure_ && !idle_.empty(); idle_.pop_back()) {
      const int rank = idle_.back();
      const auto range = ledger_->assign(members_[rank].wanted);
      if (!range) break;
      members_[rank].first_batch = range->first;
      if (rank == 0) {
        own_work_ = std::async(std::launch::async, &worker::run, worker_.get(), *range);
      } else {
        ranks_.send(rank,
                    message_on(subject::assigned).number(range->first).number(range->end).bytes());
      }
    }
    return idle_.size() < members_.size();
  }

  /// Takes one report, if there is one.
  bool collect() {
    if (own_work_.valid() &&
        own_work_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
      guarded(members_[0].first_batch, [&] { ledger_->accept(own_work_.get()); });
      members_[0].wanted = worker_->wanted();
      idle_.push_back(0);
      return true;
    }
    const auto report = ranks_.poll();
    if (!report) return false;
    guarded(members_.at(report->from).first_batch, [&] { read_report(*report); });
    idle_.push_back(report->from);
    return true;
  }

  void read_report(const team::message& report) {
    reader in{report.bytes};
    const subject what{in.number()};
    if (what == subject::failed) return note(failure{in});
    if (!ledger_) return;
    members_[report.from].wanted = in.number();
    if (what == subject::worked) return ledger_->accept(subtotal{*plan_, in});
    if (const auto difference =
            first_difference(plan_->read_settings(in), plan_->settings_as_text())) {
      throw std::invalid_argument{"rank " + std::to_string(report.from) +
                                  " has other settings: " + *difference};
    }
  }

  run_outcome conclude() {
    run_outcome answer;
    if (!failure_) {
      guarded(0, [&] {
        ledger_->keep_up();
        answer = ledger_->outcome();
      });
    }
    if (failure_ && ledger_) ledger_->salvage();
    writer verdict = message_on(failure_ ? subject::failed : subject::finished);
    failure_ ? failure_->write(verdict) : write_outcome(verdict, answer);
    for (int rank = 1; rank < ranks_.size(); ++rank) ranks_.send(rank, verdict.bytes());
    if (failure_) failure_->raise();
    return answer;
  }

  team& ranks_;
  std::vector<member> members_;
  std::vector<int> idle_;
  std::optional<failure> failure_;
  std::unique_ptr<plan> plan_;
  std::unique_ptr<ledger> ledger_;
  std::unique_ptr<worker> worker_;
  std::future<subtotal> own_work_;  // last, since it waits for a thread that uses the rest
};

std::string wait_for_answer(team& ranks) {
  for (;; std::this_thread::sleep_for(poll_interval)) {
    if (auto answer = ranks.poll()) return std::move(answer->bytes);
  }
}

run_outcome serve(team& ranks, const plan_maker& make_plan, const runner_maker& make) {
  std::unique_ptr<plan> run;
  std::unique_ptr<worker> own;
  std::optional<failure> own_failure;
  for (std::optional<batch_range> range;;) {
    writer report = message_on(range ? subject::worked : subject::hello);
    try {
      if (range) {
        const subtotal made = own->run(*range);
        made.write(report.number(own->wanted()));
      } else {
        run = std::make_unique<plan>(make_plan());
        own = std::make_unique<worker>(*run, make);
        run->write_settings(report.number(own->wanted()));
      }
    } catch (...) {
      report = message_on(subject::failed);
      own_failure.emplace(ranks.rank(), range ? range->first : 0).write(report);
    }
    ranks.send(0, report.bytes());

    const std::string answer = wait_for_answer(ranks);
    reader in{answer};
    const subject what{in.number()};
    if (what == subject::finished) return read_outcome(in);
    if (what == subject::failed) {
      const failure told{in};
      (told.came_from(ranks.rank()) ? own_failure.value_or(told) : told).raise();
    }
    range = {in.number(), in.number()};
  }
}

}  // namespace

run_outcome run_among_ranks(team& ranks, const plan_maker& make_plan, const runner_maker& make,
                            ledger::clock::time_point start) {
  return ranks.rank() == 0 ? coordinator{ranks}.run(make_plan, make, start)
                           : serve(ranks, make_plan, make);
}

}  // namespace gridrand::monte_carlo::detail
