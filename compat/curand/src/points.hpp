// cuRAND's Sobol order: a call's points in dimension 0, then the same in dimension 1, and so on.
#pragma once

#include "directions.hpp"
#include "stream.hpp"

namespace gridrand::compat {

template <class Word>
struct point_job {
  Word first;  // the index wraps, as that of a state does
  u64 points;
  u32 dimensions;
  void* out;
};

/// `Side` has the table, on the host or the device: a constructor from it, and run(job, item,
/// queue).
template <class Word, template <class> class Side>
class point_stream : public stream {
 public:
  void restart(const stream_settings& settings, u64 offset) override {
    if (dimensions_ != settings.dimensions) {
      side_ = std::make_unique<Side<Word>>(
          direction_table<Word>{settings.dimensions, settings.scrambled});
      dimensions_ = settings.dimensions;
    }
    next_ = static_cast<Word>(offset);
  }

  [[nodiscard]] bool advances_in_a_graph(const request& /*call*/) const override { return false; }

  u64 generate(const stream_settings& settings, const request& call) override {
    const point_job<Word> job{next_, call.count / dimensions_, dimensions_, call.out};
    with_item(call, [&](auto item) { side_->run(job, item, settings.queue); });
    next_ += static_cast<Word>(job.points);
    return job.points;
  }

 private:
  std::unique_ptr<Side<Word>> side_;
  u32 dimensions_ = 0;
  Word next_ = 0;
};

template <template <class> class Side>
std::unique_ptr<stream> make_points(engine kind) {
  if (kind == engine::sobol32) return std::make_unique<point_stream<unsigned, Side>>();
  return std::make_unique<point_stream<unsigned long long, Side>>();
}

}  // namespace gridrand::compat
