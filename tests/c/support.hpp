#pragma once

#include <gridrand.h>

#include <cstring>
#include <memory>
#include <support/back_ends.hpp>

namespace test {

inline gridrand_generator in_c(const std::string& engine, const address& start) {
  gridrand_generator rng{};
  gr::detail::all_engines::for_each([&](auto tag) {
    using own = typename decltype(tag)::type;
    if (engine != own::name) return;
    const std::string text = gr::detail::text_form(generator_at<own>(start));
    EXPECT_EQ(gridrand_from_string(&rng, text.c_str()), GRIDRAND_OK);
  });
  return rng;
}

inline gridrand_place in_c(const any_place& place) {
  const auto* gpu = std::get_if<gr::on_cuda>(&place);
  return gpu != nullptr ? gridrand_on_cuda(gpu->stream) : gridrand_on_cpu(2);
}

inline u64 position_in_c(const gridrand_generator& rng) {
  u64 position = 0;
  EXPECT_EQ(gridrand_get_position(&rng, &position), GRIDRAND_OK);
  return position;
}

inline bool is_same_memory(const gridrand_generator& a, const gridrand_generator& b) {
  return std::memcmp(&a, &b, sizeof a) == 0;
}

inline testing::AssertionResult refused(gridrand_status got, const std::string& cause,
                                        gridrand_status wanted = GRIDRAND_BAD_ARGUMENT) {
  if (got != wanted) return testing::AssertionFailure() << "the status is " << got;
  return mentions(gridrand_message(), cause);
}

struct c_table {
  c_table() = default;
  c_table(const c_table&) = delete;
  ~c_table() { gridrand_free_table(handle); }

  gridrand_table* handle = nullptr;
};

/// C chooses no instruction set, so these are its two back ends.
class c_fills : public back_end_test {};

}  // namespace test
