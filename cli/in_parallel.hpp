#pragma once

#include <cstddef>
#include <future>
#include <vector>

namespace gridrand::cli {

/// Cuts 0 .. count into `parts` ranges and calls work(part, first, end) on each, side by side.
template <class Work>
void in_parallel(std::size_t parts, std::size_t count, const Work& work) {
  const auto run = [&](std::size_t part) {
    work(part, count * part / parts, count * (part + 1) / parts);
  };
  std::vector<std::future<void>> others;
  for (std::size_t part = 1; part < parts; ++part) others.push_back(std::async(run, part));
  run(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace gridrand::cli
