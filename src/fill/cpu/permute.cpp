#include <algorithm>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>

#include <gridrand/fill/shuffle.hpp>

#include "isa_loops.hpp"
#include "parallel.hpp"

namespace gridrand::detail {
namespace {

constexpr u64 entries_per_task = u64{1} << 15;

void copy_item(const permute_job& job, u64 index, u64 entry) {
  u8* to = static_cast<u8*>(job.out) + index * job.bytes;
  const u8* from = static_cast<const u8*>(job.items) + entry * job.bytes;
  // A size that the compiler knows spares a call.
  if (job.bytes == 4) {
    std::memcpy(to, from, 4);
  } else if (job.bytes == 8) {
    std::memcpy(to, from, 8);
  } else {
    std::memcpy(to, from, job.bytes);
  }
}

/// Entries `first` and on of an order that is a network. The few that it sends outside the items go
/// through it again together.
void scramble_entries(const isa_loops& loops, const permutation& order, u64 first, u64* entries,
                      u64 count) {
  const feistel_network& network = permutation_access::network(order);
  u32 rows[scramble_batch] = {};
  u32 columns[scramble_batch] = {};
  u32 places[scramble_batch];
  for (u32 i = 0; i < count; ++i) {
    network.split(first + i, rows[i], columns[i]);
    places[i] = i;
  }
  while (count > 0) {
    loops.scramble(network, rows, columns, count);
    u64 outside = 0;
    for (u64 i = 0; i < count; ++i) {
      const u64 entry = entries[places[i]] = network.index_of(rows[i], columns[i]);
      if (entry < order.size()) continue;
      rows[outside] = rows[i];
      columns[outside] = columns[i];
      places[outside++] = places[i];
    }
    count = outside;
  }
}

/// All the entries of an order that fits one batch. With every cell's image at hand, those that
/// fall outside the items need no second pass.
void scramble_whole(const isa_loops& loops, const permutation& order, u64* entries) {
  const feistel_network& network = permutation_access::network(order);
  u32 rows[scramble_batch];
  u32 columns[scramble_batch];
  for (u32 i = 0; i < scramble_batch; ++i) network.split(i, rows[i], columns[i]);
  loops.scramble(network, rows, columns, network.index_of(rows[order.size() - 1] + 1, 0));
  for (u64 i = 0; i < order.size(); ++i) {
    u64 entry = i;
    do {
      entry = network.index_of(rows[entry], columns[entry]);
    } while (entry >= order.size());
    entries[i] = entry;
  }
}

void permute_batch(const isa_loops& loops, const permute_job& job, u64 first, u64 count) {
  u64 entries[scramble_batch];
  if (job.order.size() <= permutation::largest_exact) {
    for (u64 i = 0; i < count; ++i) entries[i] = job.order[job.first + first + i];
  } else if (count == job.order.size()) {
    scramble_whole(loops, job.order, entries);
  } else {
    scramble_entries(loops, job.order, job.first + first, entries, count);
  }
  const permute_job own = job;  // which no store can change
  for (u64 i = 0; i < count; ++i) {
    if (own.items == nullptr) {
      store_entry(own, first + i, entries[i]);
    } else {
      copy_item(own, first + i, entries[i]);
    }
  }
}

}  // namespace

void check_permute_job(const permute_job& job) {
  const u64 size = job.order.size();
  if (job.first > size || job.count > size - job.first) {
    throw std::invalid_argument{std::to_string(job.count) + " entries from index " +
                                std::to_string(job.first) + " do not fit in a size of " +
                                std::to_string(size)};
  }
  plan_region({{0, 1, 1}, {0, job.count, job.count}}, job.out, job.count, {1, job.bytes});
  const auto items = reinterpret_cast<std::uintptr_t>(job.items);
  const auto out = reinterpret_cast<std::uintptr_t>(job.out);
  if (job.items != nullptr && job.count > 0 && items < out + job.count * job.bytes &&
      out < items + size * job.bytes) {
    throw std::invalid_argument{"the items and the output overlap"};
  }
}

void permute(on_cpu place, const permute_job& job) {
  check_permute_job(job);
  const isa_loops& loops = loops_for(place.isa);
  if (job.count <= scramble_batch) return permute_batch(loops, job, 0, job.count);
  const u64 tasks = divide_up(job.count, entries_per_task);
  run_tasks(threads_for(place, tasks), tasks, [&](u64 task) {
    const u64 end = std::min(job.count, (task + 1) * entries_per_task);
    for (u64 first = task * entries_per_task; first < end; first += scramble_batch) {
      permute_batch(loops, job, first, std::min<u64>(scramble_batch, end - first));
    }
  });
}

}  // namespace gridrand::detail
