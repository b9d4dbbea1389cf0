// Normals in two passes. The first notes which row of the table each value needs, and the second
// loads the rows at offsets that are already in memory. In one pass each offset must leave its
// vector before the load can start, and all the arithmetic waits for that.
#pragma once

#include "vector_maps.hpp"

namespace gridrand::detail {
namespace {

/// Stands for the table in the first pass. Nothing uses the values, so they are never computed.
template <class T>
struct row_noter {
  unsigned_like<T>* offsets;

  template <class U>
  GRIDRAND_FN auto operator()(U piece) const {
    store_lanes<unsigned_like<T>>(offsets, row_offsets<normal_table<T>::first_piece>(piece));
    return array<decltype(as_real(piece)), 16 / sizeof(T)>{};
  }
};

/// And in the second.
template <class T>
struct noted_rows {
  const unsigned_like<T>* offsets;

  template <class U, int K>
  GRIDRAND_FN auto operator()(const lanes<U, K>& /*piece*/) const {
    return rows_at<K>(normal_table<T>::start(), offsets);
  }
};

template <class Result>
std::size_t map_normals(const void* sampler, const u32* words, void* out, std::size_t count,
                        int bytes, u32* rejected) {
  using law = normal<Result>;
  using input = typename law::input_type;
  using real = computed_as<Result>;
  constexpr int registers = map_registers<law>;
  constexpr std::size_t batch = lanes<input, registers>::count;
  constexpr std::size_t pass_values = 512;
  const law local = static_cast<const same_law<law>*>(sampler)->law;
  auto* values = static_cast<Result*>(out);

  while (count >= batch) {
    const std::size_t length = lesser(count / batch * batch, pass_values);
    alignas(64) input offsets[pass_values];
    for (std::size_t i = 0; i < length; i += batch) {
      const auto inputs = load_inputs<input, registers>(words + i * words_per_value<law>);
      normal_quantile_with(inputs, row_noter<real>{offsets + i});
    }
    for (std::size_t i = 0; i < length; i += batch) {
      const auto inputs = load_inputs<input, registers>(words + i * words_per_value<law>);
      store_results(local, values + i, bytes,
                    normal_access::map(local, inputs, noted_rows<real>{offsets + i}));
    }
    words += length * words_per_value<law>;
    values += length;
    count -= length;
  }
  return count == 0 ? 0 : map_words<law>(sampler, words, values, count, bytes, rejected);
}

template <class Sampler>
constexpr vector_map vector_map_of(type_tag<Sampler> /*sampler*/) {
  if constexpr ((resolves<Sampler> || reads_table<Sampler>)&&!has_attempt<Sampler>) {
    return nullptr;
  } else {
    return map_words<Sampler>;
  }
}

template <class Result>
constexpr vector_map vector_map_of(type_tag<normal<Result>> /*sampler*/) {
  if constexpr (rows_stay_in_registers && !is_same<Result, double>) {
    return map_words<normal<Result>>;
  } else {
    return map_normals<Result>;
  }
}

}  // namespace
}  // namespace gridrand::detail
