// Ranks that are threads.
#pragma once

#include <deque>
#include <mutex>
#include <thread>

#include "support.hpp"

namespace test {

struct post_office {
  std::mutex guard;
  std::vector<std::deque<mc::team::message>> boxes;
};

class thread_team : public mc::team {
 public:
  thread_team(post_office& office, int rank) : office_{office}, rank_{rank} {}

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return static_cast<int>(office_.boxes.size()); }

  void send(int to, const std::string& bytes) override {
    const std::lock_guard lock{office_.guard};
    office_.boxes[to].push_back({rank_, bytes});
  }

  std::optional<message> poll() override {
    const std::lock_guard lock{office_.guard};
    auto& box = office_.boxes[rank_];
    if (box.empty()) return std::nullopt;
    message first = box.front();
    box.pop_front();
    return first;
  }

 private:
  post_office& office_;
  int rank_;
};

/// Each rank's result, or the message of its exception.
inline std::vector<std::string> among(int ranks, const mc::settings& common,
                                      const std::function<mc::result(int, mc::settings)>& run) {
  post_office office;
  office.boxes.resize(ranks);
  std::vector<std::string> told(ranks);
  std::vector<std::thread> threads;
  threads.reserve(ranks);
  for (int rank = 0; rank < ranks; ++rank) {
    threads.emplace_back([&, rank] {
      thread_team team{office, rank};
      mc::settings how = common;
      how.team = &team;
      try {
        told[rank] = text_of(run(rank, how));
      } catch (const std::exception& error) {
        told[rank] = error.what();
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (const auto& box : office.boxes) EXPECT_TRUE(box.empty());
  return told;
}

}  // namespace test
