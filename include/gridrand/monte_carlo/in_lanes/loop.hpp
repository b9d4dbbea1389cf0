// A job of a function in lanes, in a CPU's vectors.
#pragma once

#include <utility>

#include <gridrand/monte_carlo/in_lanes/checks.hpp>
#include <gridrand/monte_carlo/in_lanes/vector_lanes.hpp>
#include <gridrand/monte_carlo/lanes/batches.hpp>

namespace gridrand::monte_carlo::detail {
namespace {

/// One register leaves the CPU waiting for each result. Four gain the option 6%, but cost the slab
/// a third with AVX2.
constexpr int lanes_for_functions = 2 * reg::width<u32>;

template <class Method, class Function, int N = lanes_for_functions>
class lane_loop {
  using Lanes = vector_lanes<N>;
  static constexpr int outputs = outputs_of<Method, scalar_form<Function>>;
  using D = n_lanes<double, N>;
  static constexpr bool counts =
      is_same<decltype(sums_for<Method, scalar_form<Function>>({}, 0)), counted_sums<outputs>>;
  using Sums = conditional<counts, lane_counts<N, outputs>, lane_sums<D, known_count<outputs>>>;
  using Batches = lane_batches<Method, N, known_count<outputs>, Sums>;
  using Calls = calls_under_way<Batches>;
  using Source = lane_source<Lanes, Calls>;

 public:
  GRIDRAND_APART static void run(const batch_job& job, const Method& method,
                                 const Function& function) {
    const calling_lanes_kept of_outer_run;
    Batches batches{job, method, {}, give_up_sample};
    const listener& ear = batches.ear();
    Calls calls{batches, 0};
    Source rng{calls};
    lane_tally<Lanes, Calls> bins{calls};
    if constexpr (has_steps<Function>) {
      state_of<Function, Source> state{};
      for (u64 starting = batches.busy(); batches.busy() != 0 && !ear.is_heard();) {
        if (starting != 0) {
          calls.go_on_in(starting);
          merge(starting, call_part<start_part>(function, bins, rng), state);
        }
        calls.go_on_in_all();
        const auto going = held_as<bool, Lanes>(call_part<step_part>(function, bins, rng, state));
        const u64 ended = batches.busy() & ~going.bits;
        calls.go_on_in(ended);
        starting =
            ended == 0
                ? 0
                : end_calls(batches, ended,
                            call_part<finish_part>(function, bins, rng, std::as_const(state)));
      }
    } else {
      while (batches.busy() != 0 && !ear.is_heard()) {
        calls.go_on_in_all();
        end_calls(batches, batches.busy(), call_part<whole_call>(function, bins, rng));
      }
    }
    // The scalar form then finds the sample. The draw could not throw: a part may be noexcept.
    if (ear.is_heard()) throw std::invalid_argument{ear.text()};
  }

 private:
  /// A function may itself make a run.
  struct calling_lanes_kept {
    u64 before = calling_lanes;

    GRIDRAND_FN ~calling_lanes_kept() { calling_lanes = before; }
  };

  template <class Returned>
  GRIDRAND_FN static u64 end_calls(Batches& batches, u64 ended, const Returned& returned) {
    array<conditional<counts, u64, D>, outputs> values;
    for_each_output(known_count<outputs>{}, [&](int i) {
      if constexpr (counts) {
        values[i] = held_as<bool, Lanes>(output_of(returned, i)).bits;
      } else if constexpr (is_same<Returned, nothing>) {
        values[i] = 0.0;
      } else {
        values[i] = held_as<double, Lanes>(output_of(returned, i));
      }
    });
    return batches.end_calls(ended, &values[0]);
  }

  template <class Returned>
  GRIDRAND_FN static const auto& output_of(const Returned& returned, [[maybe_unused]] int i) {
    if constexpr (is_number<Returned>) {
      return returned;
    } else {
      return returned[i];
    }
  }

  /// Gives the chosen lanes of `state` the values of `fresh`. The compiler folds the widths away.
  template <class State>
  GRIDRAND_FN static void merge(u64 chosen, const conditional<true, State, void>& fresh,
                                State& state) {
    if constexpr (!std::is_empty_v<State>) {
      using traced = state_of<Function, traced_source<1>>;
      const auto widths = bit_cast<array<u8, sizeof(traced)>>(traced{});
      u64 offset = 0;
      GRIDRAND_UNROLL
      for (const u8 width : widths.items) {
        offset += width == 8   ? merge_member<n_lanes<double, N>>(chosen, offset, fresh, state)
                  : width == 4 ? merge_member<n_lanes<float, N>>(chosen, offset, fresh, state)
                               : merge_member<lane_mask>(chosen, offset, fresh, state);
      }
    }
  }

  /// Returns the member's size.
  template <class Held, class State>
  GRIDRAND_FN static u64 merge_member(u64 chosen, u64 offset, const State& from, State& to) {
    // GCC may know the offset before the width, and would warn of a member that is not there.
    if (offset + sizeof(Held) > sizeof(State)) __builtin_unreachable();
    Held fresh;
    Held kept;
    __builtin_memcpy(&fresh, reinterpret_cast<const u8*>(&from) + offset, sizeof fresh);
    __builtin_memcpy(&kept, reinterpret_cast<u8*>(&to) + offset, sizeof kept);
    kept = Lanes::select(lane_mask{chosen}, fresh, kept);
    __builtin_memcpy(reinterpret_cast<u8*>(&to) + offset, &kept, sizeof kept);
    return sizeof kept;
  }
};

}  // namespace
}  // namespace gridrand::monte_carlo::detail
