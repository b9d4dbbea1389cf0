#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>

/// Registers a measurement of `action`, which makes so many items.
template <class Action>
void add_timed(const std::string& name, std::int64_t items, const Action& action) {
  benchmark::RegisterBenchmark(name.c_str(),
                               [=](benchmark::State& state) {
                                 for ([[maybe_unused]] auto iteration : state) {
                                   benchmark::DoNotOptimize(action());
                                 }
                                 state.SetItemsProcessed(state.iterations() * items);
                               })
      ->MeasureProcessCPUTime()
      ->MinTime(0.05);
}
