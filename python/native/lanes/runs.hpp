// A job of the Monte Carlo driver, for a Python function that has been widened.
#pragma once

#include <atomic>
#include <gridrand/engines/all.hpp>
#include <gridrand/monte_carlo/job.hpp>
#include <gridrand/monte_carlo/methods.hpp>

#include "lane_calls.hpp"

namespace gridrand::python {

/// The rooms of a widened function: its frame, its outputs, and then its local arrays.
struct lane_memory {
  void** rooms;
  /// Makes a room hold so many bytes for each lane, and keeps what it held. It gives 0 if that
  /// is too much.
  i32 (*reserve)(lane_memory* self, u64 room, u64 bytes);
};

/// As gridrand/_compile/lanes/widening.py makes it. It gives 0 if it gives the job up.
using widened_entry = i32 (*)(
    any_lane_source* run, u64 busy, const void* arguments, void* frame, void** rooms,
    lane_memory* memory, u64 (*end_calls)(any_lane_source* run, u64 ended),
    void (*add_to_tally)(any_lane_source* run, u64 active, const void* bins, const void* weights),
    decltype(lane_memory::reserve) reserve, const std::atomic<bool>* must_stop, const u64* faulty);

struct widened_job {
  const monte_carlo::detail::batch_job& batches;
  widened_entry entry;
  const void* arguments;
  lane_memory& memory;
  const std::atomic<bool>& must_stop;
};

/// Python's engines take a seed.
template <class... Engines>
using methods_of =
    detail::joined<detail::conditional<detail::is_secret<Engines>, detail::type_list<>,
                                       detail::type_list<monte_carlo::plain<Engines>,
                                                         monte_carlo::antithetic<Engines>>>...,
                   detail::type_list<monte_carlo::quasi, monte_carlo::adaptive>>;
using all_methods = detail::all_engines::apply<methods_of>;

/// `method` points to the one at that place in all_methods. Returns whether it did the whole job.
template <isa Set>
bool run_in_lanes(const widened_job& job, int place, const void* method);

}  // namespace gridrand::python
