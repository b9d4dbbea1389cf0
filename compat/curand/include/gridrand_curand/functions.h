// Made by tools/make_curand_header.py. Do not edit: its sources have the comments.
// clang-format off
#pragma once
#define GRIDRAND_VERSION_MAJOR 0
#define GRIDRAND_VERSION_MINOR 2
#define GRIDRAND_VERSION_PATCH 0
#define GRIDRAND_VERSION \
  (GRIDRAND_VERSION_MAJOR * 10000 + GRIDRAND_VERSION_MINOR * 100 + GRIDRAND_VERSION_PATCH)
#if defined(__CUDACC_VER_MAJOR__) && __CUDACC_VER_MAJOR__ < 12
#error "gridrand needs CUDA 12.0 or later"
#elif defined(__clang__) && __clang_major__ < 14
#error "gridrand needs Clang 14 or later"
#elif defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 10
#error "gridrand needs GCC 10 or later"
#elif __cplusplus < 201703L
#error "gridrand needs C++17 or later: compile with -std=c++17"
#endif
#if defined(__CUDACC__)
#define GRIDRAND_FN __host__ __device__ __forceinline__
#else
#define GRIDRAND_FN inline __attribute__((always_inline))
#endif
#define gr_GRIDRAND_OUT_OF_LINE __attribute__((noinline))
#if defined(__CUDA_ARCH__) || (defined(__clang__) && !defined(__NVCC__))
#define gr_GRIDRAND_UNROLL _Pragma("unroll")
#define gr_GRIDRAND_ROLLED _Pragma("unroll 1")
#define gr_GRIDRAND_UNROLL_DRAWS _Pragma("unroll 4")
#elif defined(__CUDACC__)
#define gr_GRIDRAND_UNROLL
#define gr_GRIDRAND_ROLLED
#define gr_GRIDRAND_UNROLL_DRAWS
#else
#define gr_GRIDRAND_UNROLL _Pragma("GCC unroll 32")
#define gr_GRIDRAND_ROLLED _Pragma("GCC unroll 1")
#define gr_GRIDRAND_UNROLL_DRAWS _Pragma("GCC unroll 4")
#endif
#define gr_GRIDRAND_SELDOM(gr_condition) __builtin_expect(static_cast<bool>(gr_condition), 0)
#define gr_GRIDRAND_USUALLY(gr_condition) __builtin_expect(static_cast<bool>(gr_condition), 1)
#if defined(__CUDA_ARCH__)
#define gr_GRIDRAND_ASSUME(gr_condition) __builtin_assume(gr_condition)
#else
#define gr_GRIDRAND_ASSUME(gr_condition) static_cast<void>(0)
#endif
namespace gr_gridrand {
using gr_u8 = unsigned char;
using gr_u16 = unsigned short;
using gr_u32 = unsigned int;
using gr_i32 = int;
#if defined(__UINT64_TYPE__)
using gr_u64 = __UINT64_TYPE__;
using gr_i64 = __INT64_TYPE__;
#else
using gr_u64 = unsigned long long;
using gr_i64 = long long;
#endif
template <class gr_T, int gr_N>
struct gr_array {
  using gr_value_type = gr_T;
  gr_T gr_items[static_cast<unsigned>(gr_N)];
  GRIDRAND_FN constexpr gr_T& operator[](int i) { return gr_items[i]; }
  GRIDRAND_FN constexpr const gr_T& operator[](int i) const { return gr_items[i]; }
};
namespace gr_detail {
template <class gr_A, class gr_B>
inline constexpr bool gr_is_same = false;
template <class gr_A>
inline constexpr bool gr_is_same<gr_A, gr_A> = true;
template <class gr_T>
inline constexpr bool gr_is_array = false;
template <class gr_T, int gr_N>
inline constexpr bool gr_is_array<gr_array<gr_T, gr_N>> = true;
template <class gr_T>
GRIDRAND_FN const gr_T& gr_declared() {
  return *static_cast<const gr_T*>(nullptr);
}
template <bool gr_Condition, class gr_Then, class gr_Else>
struct gr_choose {
  using gr_type = gr_Then;
};
template <class gr_Then, class gr_Else>
struct gr_choose<false, gr_Then, gr_Else> {
  using gr_type = gr_Else;
};
template <bool gr_Condition, class gr_Then, class gr_Else>
using gr_conditional = typename gr_choose<gr_Condition, gr_Then, gr_Else>::gr_type;
template <bool gr_Condition>
struct gr_only_if {};
template <>
struct gr_only_if<true> {
  using gr_type = void;
};
template <class gr_Integer>
inline constexpr bool gr_is_signed = static_cast<gr_Integer>(-1) < static_cast<gr_Integer>(1);
template <class gr_Integer>
inline constexpr gr_u64 gr_largest = ~gr_u64{0} >> (64 - 8 * sizeof(gr_Integer) + gr_is_signed<gr_Integer>);
template <class gr_Integer>
GRIDRAND_FN constexpr bool gr_is_negative(gr_Integer x) {
  return gr_is_signed<decltype(+x)> && static_cast<gr_i64>(x) < 0;
}
template <class gr_T, class gr_Integer>
GRIDRAND_FN constexpr bool gr_holds(gr_Integer x) {
  const auto gr_bits = static_cast<gr_u64>(x);
  return gr_is_negative(x) ? gr_is_signed<gr_T> && ~gr_bits <= gr_largest<gr_T> : gr_bits <= gr_largest<gr_T>;
}
template <class gr_T>
using gr_if_integer = decltype(gr_T{} % 1);
template <class gr_T>
using gr_unsigned_like = gr_conditional<sizeof(gr_T) == 8, gr_u64, gr_u32>;
template <class gr_T>
using gr_signed_like = gr_conditional<sizeof(gr_T) == 8, gr_i64, gr_i32>;
template <class gr_T>
using gr_real_like = gr_conditional<sizeof(gr_T) == 8, double, float>;
template <class gr_To, class gr_From>
GRIDRAND_FN gr_To gr_bit_cast(const gr_From& gr_from) {
  static_assert(sizeof(gr_To) == sizeof(gr_From));
  gr_To gr_to;
#if defined(__CUDA_ARCH__)
  memcpy(&gr_to, &gr_from, sizeof gr_to);
#else
  __builtin_memcpy(&gr_to, &gr_from, sizeof gr_to);
#endif
  return gr_to;
}
template <class gr_T>
GRIDRAND_FN constexpr gr_T gr_lesser(gr_T gr_a, gr_T gr_b) {
  return gr_b < gr_a ? gr_b : gr_a;
}
GRIDRAND_FN gr_u64 gr_floor_power_of_two(gr_u64 x) {
#if defined(__CUDA_ARCH__)
  return gr_u64{1} << (63 - __clzll(static_cast<long long>(x | 1)));
#else
  return gr_u64{1} << (63 - __builtin_clzll(x | 1));
#endif
}
GRIDRAND_FN constexpr gr_u32 gr_low_word(gr_u64 x) {
  return static_cast<gr_u32>(x);
}
GRIDRAND_FN constexpr gr_u32 gr_high_word(gr_u64 x) {
  return static_cast<gr_u32>(x >> 32);
}
GRIDRAND_FN constexpr gr_u64 gr_join(gr_u32 gr_high, gr_u32 gr_low) {
  return gr_u64{gr_high} << 32 | gr_low;
}
}
}
namespace gr_gridrand {
template <int gr_N>
using gr_words = gr_array<gr_u32, gr_N>;
template <class gr_Value, class gr_Mask = bool>
struct gr_outcome {
  gr_Value gr_value;
  gr_Mask gr_accepted;
};
template <class gr_Distribution>
inline constexpr int gr_words_per_value = sizeof(typename gr_Distribution::gr_input_type) / sizeof(gr_u32);
namespace gr_detail {
template <class gr_Value, class gr_Mask>
GRIDRAND_FN gr_outcome<gr_Value, gr_Mask> gr_outcome_of(gr_Value gr_value, gr_Mask gr_accepted) {
  return {gr_value, gr_accepted};
}
template <class gr_Law, class = void>
inline constexpr bool gr_has_attempt = false;
template <class gr_Law>
inline constexpr bool
    gr_has_attempt<gr_Law, decltype(void(gr_declared<gr_Law>().gr_attempt(typename gr_Law::gr_input_type{})))> = true;
template <class gr_Law, class = void>
inline constexpr bool gr_has_check = false;
template <class gr_Law>
inline constexpr bool gr_has_check<gr_Law, decltype(void(&gr_Law::gr_check))> = true;
template <class gr_Law, class = void>
inline constexpr bool gr_resolves = false;
template <class gr_Law>
inline constexpr bool gr_resolves<gr_Law, decltype(void(gr_Law::gr_resolves))> = true;
template <class gr_Law>
inline constexpr bool gr_repeats_attempts = gr_has_attempt<gr_Law> && !gr_resolves<gr_Law>;
template <class gr_Law>
inline constexpr bool gr_needs_retries = gr_has_attempt<gr_Law> || gr_resolves<gr_Law>;
template <class gr_Law, class = void>
inline constexpr bool gr_has_forms = false;
template <class gr_Law>
inline constexpr bool gr_has_forms<gr_Law, decltype(void(gr_declared<gr_Law>().gr_is_short()))> = true;
template <class gr_Law, class = void>
inline constexpr bool gr_has_origin = false;
template <class gr_Law>
inline constexpr bool gr_has_origin<gr_Law, decltype(void(gr_declared<gr_Law>().gr_origin()))> = true;
template <class gr_Law, class = void>
inline constexpr bool gr_reads_table = false;
template <class gr_Law>
inline constexpr bool gr_reads_table<gr_Law, decltype(void(gr_Law::gr_reads_table))> = true;
template <class gr_Law>
GRIDRAND_FN constexpr bool gr_maps_one_input() {
  if constexpr (gr_has_forms<gr_Law> || gr_needs_retries<gr_Law>) {
    return false;
  } else {
    return !gr_is_array<typename gr_Law::gr_input_type>;
  }
}
template <class gr_Input, class gr_Source>
GRIDRAND_FN gr_Input gr_read_input(gr_Source& gr_source) {
  if constexpr (gr_is_same<gr_Input, gr_u32>) {
    return gr_source();
  } else if constexpr (gr_is_same<gr_Input, gr_u64> || gr_is_same<gr_Input, unsigned long long>) {
    const gr_u32 gr_high = gr_source();
    return gr_join(gr_high, gr_source());
  } else {
    static_assert(gr_is_array<gr_Input>, "input_type must be gr::u32, gr::u64 or gr::words<N>");
    gr_Input gr_taken;
    gr_GRIDRAND_UNROLL
    for (auto& gr_item : gr_taken.gr_items) gr_item = gr_read_input<typename gr_Input::gr_value_type>(gr_source);
    return gr_taken;
  }
}
struct gr_word_reader {
  const gr_u32* gr_next;
  GRIDRAND_FN gr_u32 operator()() { return *gr_next++; }
};
template <class gr_Law>
GRIDRAND_FN typename gr_Law::gr_input_type gr_input_at(const gr_u32* gr_words) {
  gr_word_reader gr_reader{gr_words};
  return gr_read_input<typename gr_Law::gr_input_type>(gr_reader);
}
template <class gr_Law, class gr_Computed>
GRIDRAND_FN typename gr_Law::gr_result_type gr_result_of(const gr_Law& gr_law, const gr_Computed& gr_computed) {
  if constexpr (gr_has_origin<gr_Law>) {
    return static_cast<typename gr_Law::gr_result_type>(gr_law.gr_origin() + gr_computed);
  } else {
    return gr_computed;
  }
}
template <class gr_Law>
GRIDRAND_FN gr_outcome<typename gr_Law::gr_result_type> gr_try_once(const gr_Law& gr_law,
                                                        const typename gr_Law::gr_input_type& gr_input) {
  if constexpr (gr_has_attempt<gr_Law>) {
    const auto gr_tried = gr_law.gr_attempt(gr_input);
    return {gr_result_of(gr_law, gr_tried.gr_value), gr_tried.gr_accepted};
  } else {
    return {gr_result_of(gr_law, gr_law(gr_input)), true};
  }
}
inline constexpr int gr_retry_block_words = 4;
template <class gr_Law>
inline constexpr int gr_blocks_per_retry = (gr_words_per_value<gr_Law> - 1) / gr_retry_block_words + 1;
template <class gr_Law, class gr_Retries>
GRIDRAND_FN typename gr_Law::gr_result_type gr_evaluate(const gr_Law& gr_law, typename gr_Law::gr_input_type gr_input,
                                               const gr_Retries& gr_retries) {
  if constexpr (gr_resolves<gr_Law>) {
    return gr_result_of(gr_law, gr_law.gr_resolve(gr_input, gr_retries));
  } else if constexpr (gr_has_attempt<gr_Law>) {
    for (gr_u32 gr_next_block = 0;;) {
      const auto gr_tried = gr_try_once(gr_law, gr_input);
      if (gr_tried.gr_accepted) return gr_tried.gr_value;
      gr_words<gr_retry_block_words * gr_blocks_per_retry<gr_Law>> gr_fresh;
      gr_GRIDRAND_UNROLL
      for (int i = 0; i < gr_blocks_per_retry<gr_Law>; ++i) {
        const gr_words<gr_retry_block_words> gr_block = gr_retries.gr_block(gr_next_block++);
        gr_GRIDRAND_UNROLL
        for (int gr_j = 0; gr_j < gr_retry_block_words; ++gr_j) gr_fresh[i * gr_retry_block_words + gr_j] = gr_block[gr_j];
      }
      gr_input = gr_input_at<gr_Law>(gr_fresh.gr_items);
    }
  } else {
    return gr_try_once(gr_law, gr_input).gr_value;
  }
}
}
template <class gr_Distribution>
GRIDRAND_FN constexpr int gr_words_of([[maybe_unused]] const gr_Distribution& gr_law) {
  if constexpr (gr_detail::gr_has_forms<gr_Distribution>) {
    return gr_law.gr_is_short() ? gr_words_per_value<decltype(gr_law.gr_short_form())>
                          : gr_words_per_value<decltype(gr_law.gr_long_form())>;
  } else {
    return gr_words_per_value<gr_Distribution>;
  }
}
}
namespace gr_gridrand::gr_detail {
#if defined(__CUDA_ARCH__)
template <class gr_T>
GRIDRAND_FN gr_T gr_opaque(gr_T x) {
  return x;
}
#else
template <class gr_T>
GRIDRAND_FN gr_T gr_opaque(gr_T x) {
#if defined(__x86_64__)
  __asm__("" : "+v"(x));
#elif defined(__aarch64__)
  __asm__("" : "+w"(x));
#else
  __asm__("" : "+m"(x));
#endif
  return x;
}
extern "C" float gr_gridrand_libm_fmaf(float, float, float) noexcept __asm__("fmaf")
    __attribute__((const));
extern "C" double gr_gridrand_libm_fma(double, double, double) noexcept __asm__("fma")
    __attribute__((const));
template <class gr_T>
GRIDRAND_FN gr_T gr_host_fma(gr_T gr_a, gr_T gr_b, gr_T c) {
#if defined(__FMA__) || defined(__aarch64__)
  if constexpr (sizeof(gr_T) == 4) {
    return gr_opaque(__builtin_fmaf(gr_opaque(gr_a), gr_opaque(gr_b), gr_opaque(c)));
  } else {
    return gr_opaque(__builtin_fma(gr_opaque(gr_a), gr_opaque(gr_b), gr_opaque(c)));
  }
#else
#if defined(__x86_64__)
  if (__builtin_expect(__builtin_cpu_supports("fma") != 0, 1)) {
    if constexpr (sizeof(gr_T) == 4) {
      __asm__ volatile("vfmadd213ss {%2, %1, %0|%0, %1, %2}" : "+x"(gr_a) : "x"(gr_b), "x"(c));
    } else {
      __asm__ volatile("vfmadd213sd {%2, %1, %0|%0, %1, %2}" : "+x"(gr_a) : "x"(gr_b), "x"(c));
    }
    return gr_a;
  }
#endif
  if constexpr (sizeof(gr_T) == 4) {
    return gr_gridrand_libm_fmaf(gr_a, gr_b, c);
  } else {
    return gr_gridrand_libm_fma(gr_a, gr_b, c);
  }
#endif
}
template <class gr_T>
GRIDRAND_FN gr_T gr_host_div(gr_T gr_a, gr_T gr_b) {
#if defined(__x86_64__) && defined(__AVX__)
  if constexpr (sizeof(gr_T) == 4) {
    __asm__("vdivss {%1, %0, %0|%0, %0, %1}" : "+x"(gr_a) : "x"(gr_b));
  } else {
    __asm__("vdivsd {%1, %0, %0|%0, %0, %1}" : "+x"(gr_a) : "x"(gr_b));
  }
  return gr_a;
#elif defined(__x86_64__)
  if constexpr (sizeof(gr_T) == 4) {
    __asm__("divss {%1, %0|%0, %1}" : "+x"(gr_a) : "x"(gr_b));
  } else {
    __asm__("divsd {%1, %0|%0, %1}" : "+x"(gr_a) : "x"(gr_b));
  }
  return gr_a;
#elif defined(__aarch64__)
  if constexpr (sizeof(gr_T) == 4) {
    __asm__("fdiv %s0, %s0, %s1" : "+w"(gr_a) : "w"(gr_b));
  } else {
    __asm__("fdiv %d0, %d0, %d1" : "+w"(gr_a) : "w"(gr_b));
  }
  return gr_a;
#else
  return gr_opaque(gr_opaque(gr_a) / gr_opaque(gr_b));
#endif
}
template <class gr_T>
GRIDRAND_FN gr_T gr_host_sqrt(gr_T x) {
#if defined(__x86_64__) && defined(__AVX__)
  if constexpr (sizeof(gr_T) == 4) {
    __asm__("vsqrtss %0, %0, %0" : "+x"(x));
  } else {
    __asm__("vsqrtsd %0, %0, %0" : "+x"(x));
  }
  return x;
#elif defined(__x86_64__)
  if constexpr (sizeof(gr_T) == 4) {
    __asm__("sqrtss %0, %0" : "+x"(x));
  } else {
    __asm__("sqrtsd %0, %0" : "+x"(x));
  }
  return x;
#elif defined(__aarch64__)
  if constexpr (sizeof(gr_T) == 4) {
    __asm__("fsqrt %s0, %s0" : "+w"(x));
  } else {
    __asm__("fsqrt %d0, %d0" : "+w"(x));
  }
  return x;
#else
  return gr_opaque(static_cast<gr_T>(__builtin_sqrt(gr_opaque(x))));
#endif
}
#endif
}
namespace gr_gridrand::gr_lane {
#if defined(__CUDA_ARCH__)
GRIDRAND_FN float gr_add(float gr_a, float gr_b) {
  asm("add.rn.f32 %0, %0, %1;" : "+f"(gr_a) : "f"(gr_b));
  return gr_a;
}
GRIDRAND_FN float gr_sub(float gr_a, float gr_b) {
  asm("sub.rn.f32 %0, %0, %1;" : "+f"(gr_a) : "f"(gr_b));
  return gr_a;
}
GRIDRAND_FN float gr_mul(float gr_a, float gr_b) {
  asm("mul.rn.f32 %0, %0, %1;" : "+f"(gr_a) : "f"(gr_b));
  return gr_a;
}
GRIDRAND_FN float gr_div(float gr_a, float gr_b) {
  asm("div.rn.f32 %0, %0, %1;" : "+f"(gr_a) : "f"(gr_b));
  return gr_a;
}
GRIDRAND_FN float gr_fma(float gr_a, float gr_b, float c) {
  asm("fma.rn.f32 %0, %0, %1, %2;" : "+f"(gr_a) : "f"(gr_b), "f"(c));
  return gr_a;
}
GRIDRAND_FN float sqrt(float x) {
  asm("sqrt.rn.f32 %0, %0;" : "+f"(x));
  return x;
}
GRIDRAND_FN float gr_at_least(float x, float gr_low) {
  asm("max.f32 %0, %0, %1;" : "+f"(x) : "f"(gr_low));
  return x;
}
GRIDRAND_FN float gr_at_most(float x, float gr_high) {
  asm("min.f32 %0, %0, %1;" : "+f"(x) : "f"(gr_high));
  return x;
}
GRIDRAND_FN double gr_widen(float x) {
  double gr_wide;
  asm("cvt.f64.f32 %0, %1;" : "=d"(gr_wide) : "f"(x));
  return gr_wide;
}
GRIDRAND_FN float gr_round_to_float(double x) {
  float gr_nearest;
  asm("cvt.rn.f32.f64 %0, %1;" : "=f"(gr_nearest) : "d"(x));
  return gr_nearest;
}
GRIDRAND_FN double gr_add(double gr_a, double gr_b) {
  return __dadd_rn(gr_a, gr_b);
}
GRIDRAND_FN double gr_sub(double gr_a, double gr_b) {
  return __dsub_rn(gr_a, gr_b);
}
GRIDRAND_FN double gr_mul(double gr_a, double gr_b) {
  return __dmul_rn(gr_a, gr_b);
}
GRIDRAND_FN double gr_div(double gr_a, double gr_b) {
  return __ddiv_rn(gr_a, gr_b);
}
GRIDRAND_FN double gr_fma(double gr_a, double gr_b, double c) {
  return __fma_rn(gr_a, gr_b, c);
}
GRIDRAND_FN double sqrt(double x) {
  return __dsqrt_rn(x);
}
#else
using gr_detail::gr_opaque;
GRIDRAND_FN float gr_add(float gr_a, float gr_b) {
  return gr_opaque(gr_opaque(gr_a) + gr_opaque(gr_b));
}
GRIDRAND_FN float gr_sub(float gr_a, float gr_b) {
  return gr_opaque(gr_opaque(gr_a) - gr_opaque(gr_b));
}
GRIDRAND_FN float gr_mul(float gr_a, float gr_b) {
  return gr_opaque(gr_opaque(gr_a) * gr_opaque(gr_b));
}
GRIDRAND_FN float gr_div(float gr_a, float gr_b) {
  return gr_detail::gr_host_div(gr_a, gr_b);
}
GRIDRAND_FN float gr_fma(float gr_a, float gr_b, float c) {
  return gr_detail::gr_host_fma(gr_a, gr_b, c);
}
GRIDRAND_FN float sqrt(float x) {
  return gr_detail::gr_host_sqrt(x);
}
GRIDRAND_FN float gr_at_least(float x, float gr_low) {
  gr_low = gr_opaque(gr_low);
  return gr_opaque(x < gr_low ? gr_low : x);
}
GRIDRAND_FN float gr_at_most(float x, float gr_high) {
  gr_high = gr_opaque(gr_high);
  return gr_opaque(gr_high < x ? gr_high : x);
}
GRIDRAND_FN double gr_widen(float x) {
  return gr_opaque(x);
}
GRIDRAND_FN float gr_round_to_float(double x) {
  return gr_opaque(static_cast<float>(gr_opaque(x)));
}
GRIDRAND_FN double gr_add(double gr_a, double gr_b) {
  return gr_opaque(gr_opaque(gr_a) + gr_opaque(gr_b));
}
GRIDRAND_FN double gr_sub(double gr_a, double gr_b) {
  return gr_opaque(gr_opaque(gr_a) - gr_opaque(gr_b));
}
GRIDRAND_FN double gr_mul(double gr_a, double gr_b) {
  return gr_opaque(gr_opaque(gr_a) * gr_opaque(gr_b));
}
GRIDRAND_FN double gr_div(double gr_a, double gr_b) {
  return gr_detail::gr_host_div(gr_a, gr_b);
}
GRIDRAND_FN double gr_fma(double gr_a, double gr_b, double c) {
  return gr_detail::gr_host_fma(gr_a, gr_b, c);
}
GRIDRAND_FN double sqrt(double x) {
  return gr_detail::gr_host_sqrt(x);
}
#endif
GRIDRAND_FN double gr_at_least(double x, double gr_low) {
  gr_low = gr_detail::gr_opaque(gr_low);
  return gr_detail::gr_opaque(x < gr_low ? gr_low : x);
}
GRIDRAND_FN double gr_at_most(double x, double gr_high) {
  gr_high = gr_detail::gr_opaque(gr_high);
  return gr_detail::gr_opaque(gr_high < x ? gr_high : x);
}
template <class gr_F, class gr_T>
GRIDRAND_FN gr_F gr_clamp(gr_F x, gr_T gr_low, gr_T gr_high) {
  return gr_at_most(gr_at_least(x, gr_low), gr_high);
}
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
inline constexpr bool gr_clamp_keeps_nan = true;
GRIDRAND_FN float gr_clamp_keeping_nan(float x, float gr_low, float gr_high) {
  asm("max.NaN.f32 %0, %0, %1;" : "+f"(x) : "f"(gr_low));
  asm("min.NaN.f32 %0, %0, %1;" : "+f"(x) : "f"(gr_high));
  return x;
}
#else
inline constexpr bool gr_clamp_keeps_nan = false;
GRIDRAND_FN float gr_clamp_keeping_nan(float x, float gr_low, float gr_high) {
  return gr_clamp(x, gr_low, gr_high);
}
#endif
}
namespace gr_gridrand::gr_lane {
template <class gr_Lanes>
struct gr_element_of {
  using gr_type = gr_Lanes;
};
template <class gr_Lanes>
using gr_element = typename gr_element_of<gr_Lanes>::gr_type;
template <class gr_U>
struct gr_wide_product {
  gr_U gr_high;
  gr_U gr_low;
};
GRIDRAND_FN gr_wide_product<gr_u32> gr_mul_wide(gr_u32 gr_a, gr_u32 gr_b) {
#if defined(__CUDA_ARCH__)
  unsigned long long gr_product;
  asm("mul.wide.u32 %0, %1, %2;" : "=l"(gr_product) : "r"(gr_a), "r"(gr_b));
#else
  const gr_u64 gr_product = gr_u64{gr_a} * gr_b;
#endif
  return {gr_detail::gr_high_word(gr_product), gr_detail::gr_low_word(gr_product)};
}
GRIDRAND_FN gr_wide_product<gr_u64> gr_mul_wide(gr_u64 gr_a, gr_u64 gr_b) {
#if defined(__CUDA_ARCH__)
  return {__umul64hi(gr_a, gr_b), gr_a * gr_b};
#else
  return {static_cast<gr_u64>(__uint128_t{gr_a} * gr_b >> 64), gr_a * gr_b};
#endif
}
template <int gr_Bits>
GRIDRAND_FN gr_u32 gr_rotate_left(gr_u32 x) {
  return x << gr_Bits | x >> (32 - gr_Bits);
}
GRIDRAND_FN gr_u32 gr_reverse_bytes(gr_u32 x) {
  return x << 24 | (x & 0xFF00U) << 8 | (x >> 8 & 0xFF00U) | x >> 24;
}
GRIDRAND_FN gr_u64 gr_reverse_bytes(gr_u64 x) {
  return gr_detail::gr_join(gr_reverse_bytes(gr_detail::gr_low_word(x)), gr_reverse_bytes(gr_detail::gr_high_word(x)));
}
template <class gr_U>
GRIDRAND_FN gr_U gr_reverse_bits(gr_U x) {
#if defined(__CUDA_ARCH__)
  if constexpr (sizeof x == 4) {
    return __brev(x);
  } else {
    return __brevll(x);
  }
#else
  x = gr_reverse_bytes(x);
  gr_GRIDRAND_UNROLL
  for (int gr_stage = 0; gr_stage < 3; ++gr_stage) {
    const int gr_run = 1 << gr_stage;
    const gr_element<gr_U> gr_lower = ~gr_element<gr_U>{0} / ((1U << gr_run) + 1);
    x = (x & gr_lower) << gr_run | (x >> gr_run & gr_lower);
  }
  return x;
#endif
}
GRIDRAND_FN gr_u32 gr_spread_top_bit(gr_u32 x) {
  return static_cast<gr_u32>(static_cast<gr_i32>(x) >> 31);
}
GRIDRAND_FN gr_u64 gr_spread_top_bit(gr_u64 x) {
  return static_cast<gr_u64>(static_cast<gr_i64>(x) >> 63);
}
template <gr_u64 gr_Kept, gr_u64 gr_Added, class gr_U>
GRIDRAND_FN gr_U gr_keep_and_set(gr_U x) {
#if defined(__CUDA_ARCH__)
  if constexpr (sizeof x == 4) {
    asm("lop3.b32 %0, %0, %1, %2, 0xEA;" : "+r"(x) : "r"(gr_u32{gr_Kept}), "r"(gr_u32{gr_Added}));
    return x;
  }
#endif
  return (x & gr_element<gr_U>{gr_Kept}) | gr_element<gr_U>{gr_Added};
}
template <class gr_T>
GRIDRAND_FN gr_T gr_narrow(gr_u64 x) {
  return static_cast<gr_T>(x);
}
GRIDRAND_FN float gr_to_real(gr_u32 x) {
  return static_cast<float>(x);
}
GRIDRAND_FN double gr_to_real(gr_u64 x) {
#if defined(__x86_64__) && !defined(__CUDA_ARCH__) && !defined(__AVX512F__)
  return gr_add(gr_mul(static_cast<double>(gr_detail::gr_high_word(x)), 0x1p32),
             static_cast<double>(gr_detail::gr_low_word(x)));
#else
  return static_cast<double>(x);
#endif
}
GRIDRAND_FN float gr_signed_to_real(gr_u32 x) {
  return static_cast<float>(static_cast<gr_i32>(x));
}
GRIDRAND_FN double gr_signed_to_real(gr_u64 x) {
  return static_cast<double>(static_cast<gr_i64>(x));
}
GRIDRAND_FN gr_u32 gr_as_bits(float x) {
  return gr_detail::gr_bit_cast<gr_u32>(x);
}
GRIDRAND_FN gr_u64 gr_as_bits(double x) {
  return gr_detail::gr_bit_cast<gr_u64>(x);
}
GRIDRAND_FN float gr_as_real(gr_u32 x) {
  return gr_detail::gr_bit_cast<float>(x);
}
GRIDRAND_FN double gr_as_real(gr_u64 x) {
  return gr_detail::gr_bit_cast<double>(x);
}
GRIDRAND_FN bool gr_less(float gr_a, float gr_b) {
  return gr_a < gr_b;
}
GRIDRAND_FN bool gr_less(double gr_a, double gr_b) {
  return gr_a < gr_b;
}
GRIDRAND_FN bool gr_less(gr_u32 gr_a, gr_u32 gr_b) {
  return gr_a < gr_b;
}
GRIDRAND_FN bool gr_less(gr_u64 gr_a, gr_u64 gr_b) {
  return gr_a < gr_b;
}
GRIDRAND_FN bool gr_both(bool gr_a, bool gr_b) {
  return static_cast<bool>(static_cast<int>(gr_a) & static_cast<int>(gr_b));
}
GRIDRAND_FN bool gr_inverse(bool mask) {
  return !mask;
}
GRIDRAND_FN bool gr_any(bool mask) {
  return mask;
}
template <class gr_T>
GRIDRAND_FN gr_T gr_select(bool mask, gr_T gr_a, gr_T gr_b) {
#if defined(__CUDA_ARCH__)
  return mask ? gr_a : gr_b;
#else
  using gr_word = gr_detail::gr_unsigned_like<gr_T>;
  const gr_word gr_chosen = gr_word{0} - mask;
  return gr_detail::gr_bit_cast<gr_T>((gr_detail::gr_bit_cast<gr_word>(gr_a) & gr_chosen) |
                             (gr_detail::gr_bit_cast<gr_word>(gr_b) & ~gr_chosen));
#endif
}
template <class gr_Function>
GRIDRAND_FN double gr_select_rare(bool mask, gr_u64 gr_argument, double gr_usual) {
  return gr_GRIDRAND_SELDOM(mask) ? gr_Function::gr_of(gr_argument) : gr_usual;
}
template <class gr_T>
GRIDRAND_FN gr_T gr_gather(const gr_T* gr_table, gr_detail::gr_unsigned_like<gr_T> gr_index) {
  return gr_table[gr_index];
}
template <class gr_T>
struct alignas(16) gr_row {
  gr_array<gr_T, 16 / sizeof(gr_T)> gr_columns;
};
template <gr_u32 gr_First = 0, class gr_T, class gr_U>
GRIDRAND_FN gr_array<gr_T, 16 / sizeof(gr_T)> gr_lookup(const gr_row<gr_T>* gr_table, gr_U gr_index) {
  const gr_row<gr_T>* gr_chosen = gr_table + (static_cast<gr_i64>(gr_index) - gr_First);
#if defined(__CUDA_ARCH__)
  return gr_detail::gr_bit_cast<gr_row<gr_T>>(__ldg(reinterpret_cast<const uint4*>(gr_chosen))).gr_columns;
#else
  return gr_chosen->gr_columns;
#endif
}
template <gr_u32 gr_First, int gr_Common>
GRIDRAND_FN gr_array<float, 4> gr_lookup_mostly(const gr_row<float>* gr_table, gr_u32 gr_index) {
  return gr_lookup<gr_First>(gr_table, gr_index);
}
}
namespace gr_gridrand::gr_detail {
template <class gr_Word, class gr_Lanes>
GRIDRAND_FN auto gr_as_word([[maybe_unused]] const gr_Lanes& gr_given) {
  constexpr bool gr_suits = gr_is_same<gr_lane::gr_element<gr_Lanes>, gr_Word>;
  static_assert(gr_suits,
                "this maps a word (gr::u32 or gr::u64), not a generator or a probability: "
                "to draw a value, call rng.draw(law)");
  if constexpr (gr_suits) {
    return gr_given;
  } else {
    return gr_Word{};
  }
}
struct gr_drawn_by_generator {
  template <class gr_Source>
  GRIDRAND_FN double operator()(const gr_Source& ) const {
    static_assert(sizeof(gr_Source) == 0, "to draw a value, call rng.draw(law)");
    return 0;
  }
};
}
namespace gr_gridrand::gr_detail {
template <class gr_T>
struct gr_real_format {
  static_assert(gr_is_same<gr_T, float> || gr_is_same<gr_T, double>, "the type must be float or double");
  using gr_word = gr_unsigned_like<gr_T>;
  static constexpr int gr_width = sizeof(gr_T) * 8;
  static constexpr int gr_fraction_bits = gr_width == 32 ? 23 : 52;
  static constexpr int gr_bias = gr_width == 32 ? 127 : 1023;
  static constexpr gr_word gr_sign = gr_word{1} << (gr_width - 1);
  static constexpr gr_word gr_smallest_normal = gr_word{1} << gr_fraction_bits;
  static constexpr gr_word gr_fraction_mask = gr_smallest_normal - 1;
  static constexpr gr_word gr_one = gr_word{gr_bias} << gr_fraction_bits;
  static constexpr gr_word gr_infinity = gr_sign - gr_smallest_normal;
};
template <class gr_T, class gr_F32, class gr_F64>
GRIDRAND_FN constexpr auto gr_by_width(gr_F32 gr_f32, gr_F64 gr_f64) {
  if constexpr (sizeof(gr_T) == 4) {
    return gr_f32;
  } else {
    return gr_f64;
  }
}
template <class gr_T>
GRIDRAND_FN gr_T gr_power_of_two(int gr_exponent) {
  using gr_format = gr_real_format<gr_T>;
  return gr_lane::gr_as_real(static_cast<typename gr_format::gr_word>(gr_format::gr_bias + gr_exponent)
                       << gr_format::gr_fraction_bits);
}
template <class gr_F>
GRIDRAND_FN gr_F gr_magnitude(gr_F x) {
  using namespace gr_lane;
  return gr_as_real(gr_as_bits(x) & ~gr_real_format<gr_element<gr_F>>::gr_sign);
}
template <class gr_F>
GRIDRAND_FN gr_F gr_kept_positive(gr_F x) {
  using gr_format = gr_real_format<gr_lane::gr_element<gr_F>>;
  return gr_lane::gr_clamp(x, gr_lane::gr_as_real(gr_format::gr_smallest_normal),
                     gr_lane::gr_as_real(gr_format::gr_infinity - 1));
}
template <class gr_T>
GRIDRAND_FN gr_T gr_not_a_number() {
  return gr_opaque(gr_lane::gr_as_real(gr_real_format<gr_T>::gr_sign - 1));
}
template <class gr_T>
GRIDRAND_FN gr_signed_like<gr_T> gr_ordinal(gr_T x) {
#if !defined(__CUDACC__)
  if (!__builtin_constant_p(x)) x = gr_opaque(x);
#endif
  const auto gr_bits = gr_lane::gr_as_bits(x);
  const auto gr_magnitude = static_cast<gr_signed_like<gr_T>>(gr_bits & ~gr_real_format<gr_T>::gr_sign);
  return (gr_bits & gr_real_format<gr_T>::gr_sign) != 0 ? -gr_magnitude : gr_magnitude;
}
template <class gr_T>
GRIDRAND_FN gr_T gr_from_ordinal(gr_signed_like<gr_T> gr_n) {
  using gr_word = gr_unsigned_like<gr_T>;
  return gr_lane::gr_as_real(gr_n < 0 ? (gr_word{0} - static_cast<gr_word>(gr_n)) | gr_real_format<gr_T>::gr_sign
                             : static_cast<gr_word>(gr_n));
}
template <class gr_T>
GRIDRAND_FN bool gr_within(gr_T x, gr_T gr_low, gr_T gr_high) {
  return gr_ordinal(gr_low) <= gr_ordinal(x) && gr_ordinal(x) <= gr_ordinal(gr_high);
}
template <class gr_T>
GRIDRAND_FN bool gr_is_finite(gr_T x) {
  constexpr auto gr_infinity = static_cast<gr_signed_like<gr_T>>(gr_real_format<gr_T>::gr_infinity);
  return -gr_infinity < gr_ordinal(x) && gr_ordinal(x) < gr_infinity;
}
}
namespace gr_gridrand::gr_detail {
template <class gr_T>
inline constexpr gr_T gr_huge = gr_by_width<gr_T>(1e35F, 1e305);
template <class gr_T>
inline constexpr gr_T gr_tiny = gr_by_width<gr_T>(1e-35F, 1e-305);
template <class gr_T>
GRIDRAND_FN bool gr_is_location(gr_T x) {
  return gr_within<gr_T>(x, -gr_huge<gr_T>, gr_huge<gr_T>);
}
template <class gr_T>
GRIDRAND_FN bool gr_is_scale(gr_T x) {
  return gr_within<gr_T>(x, gr_tiny<gr_T>, gr_huge<gr_T>);
}
template <class gr_T>
GRIDRAND_FN bool gr_is_shape(gr_T x) {
  return gr_within(x, static_cast<gr_T>(1e-15), static_cast<gr_T>(1e15));
}
class gr_checked : public gr_drawn_by_generator {
 public:
  [[nodiscard]] GRIDRAND_FN const char* gr_check() const { return gr_fault_; }
 protected:
  GRIDRAND_FN bool gr_require(bool gr_condition, const char* gr_complaint) {
    if (!gr_condition && gr_fault_ == nullptr) gr_fault_ = gr_complaint;
    return gr_fault_ == nullptr;
  }
  template <class gr_T>
  GRIDRAND_FN gr_T gr_admit(gr_T gr_value, bool gr_condition, const char* gr_complaint) {
    return gr_require(gr_condition, gr_complaint) ? gr_value : gr_T{1};
  }
  template <class gr_F>
  [[nodiscard]] GRIDRAND_FN gr_F gr_unless_faulty(gr_F x) const {
    return gr_fault_ == nullptr ? x : gr_F{gr_not_a_number<gr_lane::gr_element<gr_F>>()};
  }
 private:
  const char* gr_fault_ = nullptr;
};
template <class gr_Self>
class gr_whole_sampler : public gr_checked {
 public:
  using gr_sampler = gr_Self;
  using gr_result_type = gr_u64;
  [[nodiscard]] GRIDRAND_FN gr_u64 gr_origin() const { return gr_check() == nullptr ? gr_origin_ : ~gr_u64{0}; }
 protected:
  GRIDRAND_FN void gr_start_at(gr_u64 gr_origin) { gr_origin_ = gr_origin; }
 private:
  gr_u64 gr_origin_ = 0;
};
template <class gr_Sampler, class gr_T>
struct gr_narrowed : gr_Sampler {
  using gr_result_type = gr_T;
};
}
namespace gr_gridrand::gr_detail {
template <class gr_F, class gr_T, int gr_N>
GRIDRAND_FN gr_F gr_horner(const gr_array<gr_T, gr_N>& c, gr_F x) {
  using namespace gr_lane;
  gr_F gr_sum{c[gr_N - 1]};
  gr_GRIDRAND_UNROLL
  for (int i = gr_N - 2; i >= 0; --i) gr_sum = gr_fma(gr_sum, x, c[i]);
  return gr_sum;
}
template <class gr_F, class gr_T, int gr_N>
GRIDRAND_FN gr_F gr_polynomial(const gr_array<gr_T, gr_N>& c, gr_F x, gr_F gr_x2) {
  using namespace gr_lane;
  static_assert(gr_N >= 2);
  gr_array<gr_F, 2> gr_sums{};
  gr_sums[(gr_N - 1) % 2] = gr_F{c[gr_N - 1]};
  gr_sums[gr_N % 2] = gr_F{c[gr_N - 2]};
  gr_GRIDRAND_UNROLL
  for (int i = gr_N - 3; i >= 0; --i) gr_sums[i % 2] = gr_fma(gr_sums[i % 2], gr_x2, c[i]);
  return gr_fma(gr_sums[1], x, gr_sums[0]);
}
}
namespace gr_gridrand::gr_detail {
GRIDRAND_FN constexpr gr_array<float, 8> gr_log_f32_coefficients() {
  return {{
      -0x1.fffff6p-2F, 0x1.55554cp-2F, -0x1.000adep-2F,
      0x1.99ad6cp-3F, -0x1.51927cp-3F, 0x1.21249ap-3F,
      -0x1.3408ecp-3F, 0x1.12f598p-3F,
  }};
}
GRIDRAND_FN constexpr gr_array<double, 19> gr_log_f64_coefficients() {
  return {{
      -0x1.0000000000000p-1, 0x1.555555555565cp-2, -0x1.00000000001c1p-2,
      0x1.9999999954119p-3, -0x1.5555555508566p-3, 0x1.2492494f83fecp-3,
      -0x1.0000002ab9f3cp-3, 0x1.c71c59c34e8f2p-4, -0x1.99998263d6962p-4,
      0x1.7460b64f86bcfp-4, -0x1.5558ce246b816p-4, 0x1.3ac2103c26c88p-4,
      -0x1.2444300000000p-4, 0x1.155e900000000p-4, -0x1.041d500000000p-4,
      0x1.9e25400000000p-5, -0x1.8659d00000000p-5, 0x1.62b5200000000p-4,
      -0x1.51c5100000000p-4,
  }};
}
}
namespace gr_gridrand {
namespace gr_detail {
template <int gr_Bias, class gr_U>
GRIDRAND_FN auto gr_exponent_field(gr_U gr_bits) {
  using namespace gr_lane;
  using gr_T = gr_real_like<gr_element<gr_U>>;
  using gr_format = gr_real_format<gr_T>;
  const gr_T gr_carrier = gr_power_of_two<gr_T>(gr_format::gr_fraction_bits);
  return gr_sub(gr_as_real((gr_bits >> gr_format::gr_fraction_bits) + gr_as_bits(gr_carrier)),
             static_cast<gr_T>(gr_format::gr_smallest_normal + gr_Bias));
}
template <class gr_T>
inline constexpr gr_T gr_ln_two = static_cast<gr_T>(0x1.62E42FEFA39EFp-1);
template <class gr_F, class gr_T, int gr_N>
GRIDRAND_FN gr_F gr_log1p_by(gr_F gr_f, const gr_array<gr_T, gr_N>& gr_coefficients) {
  using namespace gr_lane;
  const gr_F gr_square = gr_mul(gr_f, gr_f);
  return gr_fma(gr_polynomial(gr_coefficients, gr_f, gr_square), gr_square, gr_f);
}
template <class gr_T>
GRIDRAND_FN constexpr auto gr_log_coefficients() {
  return gr_by_width<gr_T>(gr_log_f32_coefficients(), gr_log_f64_coefficients());
}
template <class gr_T>
inline constexpr auto gr_two_thirds = gr_by_width<gr_T>(gr_u32{0x3F2AAAAB}, gr_u64{0x3FE5555500000000});
template <class gr_F>
GRIDRAND_FN auto gr_shifted_for_log(gr_F x) {
  using gr_T = gr_lane::gr_element<gr_F>;
  using gr_lane::gr_as_bits;
  return gr_as_bits(x) + (gr_real_format<gr_T>::gr_one - gr_two_thirds<gr_T>);
}
template <class gr_F>
GRIDRAND_FN gr_F gr_positive_log(gr_F x, gr_lane::gr_element<gr_F> gr_divisor_exponent = 0) {
  using namespace gr_lane;
  using gr_T = gr_element<gr_F>;
  using gr_format = gr_real_format<gr_T>;
  const auto gr_shifted = gr_shifted_for_log(x);
  const gr_F gr_fraction =
      gr_sub(gr_as_real((gr_shifted & gr_format::gr_fraction_mask) + gr_unsigned_like<gr_T>{gr_two_thirds<gr_T>}), gr_T{1});
  return gr_fma(gr_sub(gr_exponent_field<gr_format::gr_bias>(gr_shifted), gr_divisor_exponent), gr_T{gr_ln_two<gr_T>},
             gr_log1p_by(gr_fraction, gr_log_coefficients<gr_T>()));
}
template <class gr_F>
GRIDRAND_FN gr_F gr_log1p_minus(gr_F y, gr_F gr_subtrahend) {
  using namespace gr_lane;
  using gr_T = gr_element<gr_F>;
  using gr_format = gr_real_format<gr_T>;
  const auto gr_shifted = gr_shifted_for_log(gr_add(y, gr_T{1}));
  const gr_F gr_scale = gr_as_real(decltype(gr_shifted){2 * gr_format::gr_one} - (gr_shifted & ~gr_format::gr_fraction_mask));
  const gr_F gr_f = gr_fma(y, gr_scale, gr_sub(gr_scale, gr_T{1}));
  const gr_F gr_square = gr_mul(gr_f, gr_f);
  return gr_fma(gr_polynomial(gr_log_coefficients<gr_T>(), gr_f, gr_square), gr_square,
             gr_fma(gr_exponent_field<gr_format::gr_bias>(gr_shifted), gr_T{gr_ln_two<gr_T>}, gr_sub(gr_f, gr_subtrahend)));
}
template <class gr_T>
GRIDRAND_FN gr_T gr_any_log(gr_T x) {
  using namespace gr_lane;
  using gr_format = gr_real_format<gr_T>;
  using gr_word = typename gr_format::gr_word;
  const auto gr_order = gr_ordinal(x);
  const auto gr_bits = static_cast<gr_word>(gr_order);
  if (gr_order == 0) return gr_as_real(gr_format::gr_sign | gr_format::gr_infinity);
  if (gr_bits > gr_format::gr_infinity) return gr_not_a_number<gr_T>();
  if (gr_bits == gr_format::gr_infinity) return x;
  const bool gr_subnormal = gr_bits < gr_format::gr_smallest_normal;
  return gr_positive_log(gr_subnormal ? gr_signed_to_real(gr_bits) : x,
                      gr_subnormal ? gr_T{gr_format::gr_bias + gr_format::gr_fraction_bits - 1} : gr_T{0});
}
}
namespace gr_math {
GRIDRAND_FN float log(float x) {
  return gr_detail::gr_any_log(x);
}
GRIDRAND_FN double log(double x) {
  return gr_detail::gr_any_log(x);
}
}
}
namespace gr_gridrand::gr_detail {
GRIDRAND_FN constexpr gr_array<float, 6> gr_exp_f32_coefficients() {
  return {{
      0x1.000000p-1F, 0x1.555556p-3F, 0x1.5554e8p-5F,
      0x1.1110e0p-7F, 0x1.6d434ep-10F, 0x1.a12516p-13F,
  }};
}
GRIDRAND_FN constexpr gr_array<double, 11> gr_exp_f64_coefficients() {
  return {{
      0x1.0000000000000p-1, 0x1.5555555555559p-3, 0x1.5555555555552p-5,
      0x1.111111110f9f4p-7, 0x1.6c16c16c1783ap-10, 0x1.a01a01adb6ba7p-13,
      0x1.a01a01a2665fap-16, 0x1.71de000000000p-19, 0x1.27e4e00000000p-22,
      0x1.af4e100000000p-26, 0x1.1f73100000000p-29,
  }};
}
}
namespace gr_gridrand {
namespace gr_detail {
template <class gr_F>
struct gr_reduced_exp {
  gr_F gr_excess;
  gr_F gr_carried;
};
template <int gr_Offset, class gr_F>
GRIDRAND_FN gr_reduced_exp<gr_F> gr_reduce_exp(gr_F x) {
  using namespace gr_lane;
  using gr_T = gr_element<gr_F>;
  using gr_format = gr_real_format<gr_T>;
  constexpr auto gr_half_of_hidden_bit = gr_format::gr_smallest_normal / 2;
  constexpr auto gr_carrier = static_cast<gr_T>(3 * gr_half_of_hidden_bit + gr_Offset);
  const gr_F gr_sum = gr_fma(x, static_cast<gr_T>(0x1.71547652B82FEp0), gr_carrier);
  const gr_F gr_n = gr_sub(gr_sum, gr_carrier);
  constexpr gr_T gr_rest_of_ln_two = gr_by_width<gr_T>(-0x1.05C61p-29F, 0x1.ABC9E3B39803Fp-56);
  const gr_F gr_r = gr_fma(gr_n, -gr_rest_of_ln_two, gr_fma(gr_n, -gr_T{gr_ln_two<gr_T>}, x));
  const gr_F gr_square = gr_mul(gr_r, gr_r);
  constexpr auto gr_coefficients = gr_by_width<gr_T>(gr_exp_f32_coefficients(), gr_exp_f64_coefficients());
  return {gr_fma(gr_polynomial(gr_coefficients, gr_r, gr_square), gr_square, gr_r), gr_sum};
}
template <class gr_F>
struct gr_exp_parts {
  gr_F gr_excess;
  gr_F gr_first;
  gr_F gr_second;
};
template <class gr_T>
inline constexpr gr_T gr_exp_reach = gr_by_width<gr_T>(175.0F, 1416.0);
template <class gr_F>
GRIDRAND_FN gr_exp_parts<gr_F> gr_split_exp(gr_F x) {
  using namespace gr_lane;
  using gr_format = gr_real_format<gr_element<gr_F>>;
  const gr_reduced_exp<gr_F> gr_reduced = gr_reduce_exp<2 * gr_format::gr_bias>(x);
  const auto gr_first = gr_as_bits(gr_reduced.gr_carried) >> 1 << gr_format::gr_fraction_bits;
  return {gr_reduced.gr_excess, gr_as_real(gr_first),
          gr_as_real((gr_as_bits(gr_reduced.gr_carried) << gr_format::gr_fraction_bits) - gr_first)};
}
template <class gr_F>
GRIDRAND_FN gr_F gr_exp_times(gr_F gr_factor, gr_F x) {
  using namespace gr_lane;
  constexpr gr_element<gr_F> gr_reach = gr_exp_reach<gr_element<gr_F>>;
  const gr_exp_parts<gr_F> gr_parts = gr_split_exp(gr_clamp(x, -gr_reach, gr_reach));
  return gr_mul(gr_mul(gr_fma(gr_parts.gr_excess, gr_factor, gr_factor), gr_parts.gr_first), gr_parts.gr_second);
}
template <class gr_F>
GRIDRAND_FN gr_F gr_expm1(gr_F x) {
  using namespace gr_lane;
  using gr_T = gr_element<gr_F>;
  constexpr gr_T gr_reach = gr_exp_reach<gr_T>;
  const gr_exp_parts<gr_F> gr_parts = gr_split_exp(gr_clamp(x, -gr_reach, gr_reach));
  const gr_F gr_reciprocal = gr_as_real(~gr_as_bits(gr_parts.gr_second) + (2 * gr_real_format<gr_T>::gr_one + 1));
  return gr_mul(gr_fma(gr_parts.gr_excess, gr_parts.gr_first, gr_sub(gr_parts.gr_first, gr_reciprocal)), gr_parts.gr_second);
}
template <class gr_T>
GRIDRAND_FN gr_T gr_any_exp(gr_T x) {
  using namespace gr_lane;
  using gr_format = gr_real_format<gr_T>;
  if constexpr (gr_is_same<gr_T, float> && gr_clamp_keeps_nan) {
    const gr_exp_parts<gr_T> gr_parts = gr_split_exp(gr_clamp_keeping_nan(x, -gr_exp_reach<gr_T>, +gr_exp_reach<gr_T>));
    return gr_mul(gr_fma(gr_parts.gr_excess, gr_parts.gr_first, gr_parts.gr_first), gr_parts.gr_second);
  }
  if (gr_GRIDRAND_USUALLY(gr_as_bits(gr_magnitude(gr_opaque(x))) < gr_as_bits(gr_by_width<gr_T>(87.0F, 708.0)))) {
    const gr_reduced_exp<gr_T> gr_reduced = gr_reduce_exp<0>(x);
    return gr_opaque(gr_as_real(gr_as_bits(gr_add(gr_reduced.gr_excess, gr_T{1})) +
                          (gr_as_bits(gr_reduced.gr_carried) << gr_format::gr_fraction_bits)));
  }
  constexpr auto gr_infinity = static_cast<gr_signed_like<gr_T>>(gr_format::gr_infinity);
  const bool gr_is_number = -gr_infinity <= gr_ordinal(x) && gr_ordinal(x) <= gr_infinity;
  return gr_is_number ? gr_exp_times(gr_T{1}, x) : gr_not_a_number<gr_T>();
}
}
namespace gr_math {
GRIDRAND_FN float exp(float x) {
  return gr_detail::gr_any_exp(x);
}
GRIDRAND_FN double exp(double x) {
  return gr_detail::gr_any_exp(x);
}
}
}
namespace gr_gridrand::gr_detail {
template <class gr_F>
GRIDRAND_FN gr_F gr_midpoint_of(gr_F gr_whole) {
  using namespace gr_lane;
  using gr_T = gr_element<gr_F>;
  constexpr int gr_width = gr_real_format<gr_T>::gr_width;
  return gr_fma(gr_whole, gr_power_of_two<gr_T>(-gr_width), gr_power_of_two<gr_T>(-gr_width - 1));
}
template <class gr_U>
GRIDRAND_FN auto gr_midpoint(gr_U gr_word) {
  using namespace gr_lane;
  return gr_midpoint_of(gr_to_real(gr_word));
}
template <class gr_F>
struct gr_folded_midpoint {
  gr_F gr_from_middle;
  gr_F gr_from_end;
};
template <class gr_U>
GRIDRAND_FN auto gr_fold(gr_U gr_word) {
  using namespace gr_lane;
  using gr_F = decltype(gr_as_real(gr_word));
  const gr_U gr_depth = gr_word ^ gr_spread_top_bit(gr_word);
  return gr_folded_midpoint<gr_F>{
      gr_midpoint_of(gr_signed_to_real(gr_depth ^ (gr_real_format<gr_element<gr_F>>::gr_sign - 1))),
      gr_midpoint_of(gr_signed_to_real(gr_depth))};
}
template <class gr_F, class gr_U>
GRIDRAND_FN gr_F gr_on_side_of(gr_U gr_word, gr_F gr_size) {
  using namespace gr_lane;
  return gr_as_real(gr_as_bits(gr_size) ^ (~gr_word & gr_real_format<gr_element<gr_F>>::gr_sign));
}
}
namespace gr_gridrand::gr_detail {
GRIDRAND_FN constexpr gr_array<float, 5> gr_arctangent_f32_coefficients() {
  return {{
      0x1.000000p+0F, -0x1.5553e6p-2F, 0x1.9911a8p-3F,
      -0x1.1b9d58p-3F, 0x1.46b156p-4F,
  }};
}
GRIDRAND_FN constexpr gr_array<double, 12> gr_arctangent_f64_coefficients() {
  return {{
      0x1.0000000000000p+0, -0x1.555555555552fp-2, 0x1.999999999464bp-3,
      -0x1.2492492258f80p-3, 0x1.c71c70cb2e539p-4, -0x1.745cf6458cd1ep-4,
      0x1.3b10f0618d2bap-4, -0x1.10ea166e4946dp-4, 0x1.def98ad7a0823p-5,
      -0x1.9c78017ec5211p-5, 0x1.36fe6ceac2341p-5, -0x1.23af4c132d343p-6,
  }};
}
}
namespace gr_gridrand::gr_detail {
GRIDRAND_FN constexpr gr_array<float, 5> gr_sine_f32_coefficients() {
  return {{
      0x1.921fb6p+1F, -0x1.4abbc4p+2F, 0x1.4668f0p+1F,
      -0x1.32531ep-1F, 0x1.3e1420p-4F,
  }};
}
GRIDRAND_FN constexpr gr_array<double, 9> gr_sine_f64_coefficients() {
  return {{
      0x1.921fb54442d18p+1, -0x1.4abbce625be52p+2, 0x1.466bc6775aa7dp+1,
      -0x1.32d2cce627c86p-1, 0x1.5078348551854p-4, -0x1.e3074dfaf87afp-8,
      0x1.e8f3675ee37ddp-12, -0x1.6f7acdb8f6580p-16, 0x1.9d462020fcc78p-21,
  }};
}
}
namespace gr_gridrand::gr_detail {
template <class gr_T>
inline constexpr gr_T gr_pi = static_cast<gr_T>(0x1.921FB54442D18p1);
template <class gr_F>
GRIDRAND_FN gr_F gr_sin_pi(gr_F x) {
  using namespace gr_lane;
  constexpr auto gr_coefficients =
      gr_by_width<gr_element<gr_F>>(gr_sine_f32_coefficients(), gr_sine_f64_coefficients());
  return gr_mul(gr_horner(gr_coefficients, gr_mul(x, x)), x);
}
template <class gr_F>
GRIDRAND_FN gr_F gr_angle_of(gr_F x, gr_F y) {
  using namespace gr_lane;
  using gr_T = gr_element<gr_F>;
  constexpr auto gr_slope = static_cast<gr_T>(0.4142);
  const auto gr_flat = gr_less(y, gr_mul(x, gr_slope));
  const auto gr_steep = gr_less(x, gr_mul(y, gr_slope));
  const gr_F gr_t = gr_div(gr_select(gr_flat, y, gr_select(gr_steep, -x, gr_sub(y, x))),
                  gr_select(gr_flat, x, gr_select(gr_steep, y, gr_add(y, x))));
  const gr_F gr_nearest = gr_select(gr_flat, gr_F{gr_T{0}}, gr_select(gr_steep, gr_F{gr_pi<gr_T> / 2}, gr_F{gr_pi<gr_T> / 4}));
  constexpr auto gr_coefficients =
      gr_by_width<gr_T>(gr_arctangent_f32_coefficients(), gr_arctangent_f64_coefficients());
  return gr_fma(gr_horner(gr_coefficients, gr_mul(gr_t, gr_t)), gr_t, gr_nearest);
}
}
namespace gr_gridrand::gr_detail {
GRIDRAND_FN const double* gr_stirling_errors() {
  alignas(128) static constexpr double gr_table[] = {
      0x1.4c071bcda0a5bp-4, 0x1.52a9b923ea649p-5, 0x1.c579a268d80b3p-6,
      0x1.54a2662fd78a9p-6, 0x1.10b4e513fcbedp-6, 0x1.c6b167bebdf36p-7,
      0x1.85d4d612e4a86p-7, 0x1.552805e7b3076p-7, 0x1.2f4871b12ab64p-7,
      0x1.10f9d4c0743a7p-7, 0x1.f0593088014f8p-8, 0x1.c7018733aa9c6p-8,
      0x1.a40514700f36cp-8, 0x1.86076c002d4a7p-8, 0x1.6c08f6f194a10p-8,
      0x1.5549f7dd113bcp-8,
  };
  return gr_table;
}
}
namespace gr_gridrand::gr_detail {
inline constexpr double gr_whole_carrier = 0x1.8p52;
template <class gr_F>
GRIDRAND_FN gr_F gr_floor_of(gr_F x) {
  using namespace gr_lane;
  const gr_F gr_nearest = gr_sub(gr_add(x, double{gr_whole_carrier}), double{gr_whole_carrier});
  return gr_select(gr_less(x, gr_nearest), gr_sub(gr_nearest, 1.0), gr_nearest);
}
template <class gr_F>
GRIDRAND_FN auto gr_to_integer(gr_F x) {
  using namespace gr_lane;
  return gr_as_bits(gr_add(x, double{gr_whole_carrier})) - gr_as_bits(double{gr_whole_carrier});
}
}
namespace gr_gridrand::gr_detail {
inline constexpr double gr_two_pi = 2 * gr_pi<double>;
template <class gr_F>
GRIDRAND_FN gr_F gr_stirling_series(gr_F gr_inverse_k) {
  using namespace gr_lane;
  constexpr gr_array<double, 5> gr_terms{{1. / 12, -1. / 360, 1. / 1260, -1. / 1680, 1. / 1188}};
  return gr_mul(gr_horner(gr_terms, gr_mul(gr_inverse_k, gr_inverse_k)), gr_inverse_k);
}
template <class gr_F>
GRIDRAND_FN gr_F gr_poisson_exponent(gr_F k, gr_F gr_excess) {
  using namespace gr_lane;
  const gr_F gr_inverse_k = gr_div(gr_F{1.0}, k);
  gr_F gr_error = gr_stirling_series(gr_inverse_k);
  const auto gr_small = gr_less(k, 16.0);
  if (gr_GRIDRAND_SELDOM(gr_any(gr_small))) {
    const auto gr_entry = gr_to_integer(gr_at_most(k, 16.0)) - gr_u64{1};
    gr_error = gr_select(gr_small, gr_gather(gr_stirling_errors(), gr_entry), gr_error);
  }
  const gr_F y = gr_mul(gr_excess, gr_inverse_k);
  return gr_fma(gr_log1p_minus(y, y), k, -gr_error);
}
}
namespace gr_gridrand::gr_detail {
GRIDRAND_FN double gr_count_reach(double gr_stddev) {
  return gr_lane::gr_fma(gr_stddev, 10.0, 31.0);
}
class gr_count_hat {
 public:
  gr_count_hat() = default;
  GRIDRAND_FN gr_count_hat(double gr_stddev, double gr_p, double gr_fraction, double gr_below, double gr_above) {
    using namespace gr_lane;
    gr_b_ = gr_fma(gr_stddev, 2.53, 1.15);
    gr_a_ = gr_fma(gr_b_, 0.0248, gr_fma(gr_p, 0.01, -0.0873));
    gr_centre_ = gr_add(gr_fraction, 0.5);
    const double gr_reach = gr_floor_of(gr_count_reach(gr_stddev));
    gr_least_ = -gr_at_most(gr_reach, gr_below);
    gr_most_ = gr_at_most(gr_reach, gr_above);
  }
  [[nodiscard]] GRIDRAND_FN double gr_height() const { return gr_lane::gr_add(gr_lane::gr_div(1.6, gr_b_), 1.125); }
  template <class gr_U, class gr_Law>
  [[nodiscard]] GRIDRAND_FN auto gr_attempt(const gr_array<gr_U, 2>& gr_input, const gr_Law& gr_law,
                                         double gr_squared_bar) const {
    using namespace gr_lane;
    using gr_F = decltype(gr_as_real(gr_input[0]));
    const gr_F gr_u = gr_mul(gr_signed_to_real(gr_input[0] ^ gr_real_format<double>::gr_sign), 0x1p-64);
    const gr_F gr_steepness = gr_div(gr_F{1.0}, gr_at_least(gr_add(-gr_magnitude(gr_u), 0.5), 0x1p-30));
    const gr_F gr_tail = gr_mul(gr_steepness, gr_a_);
    const gr_F x = gr_fma(gr_fma(gr_tail, 2.0, gr_b_), gr_u, gr_centre_);
    const gr_F offset = gr_floor_of(gr_clamp(x, gr_least_, gr_most_));
    const auto gr_in_range = gr_both(gr_less(gr_F{gr_least_}, x), gr_less(x, gr_add(gr_most_, 1.0)));
    const gr_F gr_slope = gr_fma(gr_tail, gr_steepness, gr_b_);
    const gr_array<gr_F, 2> gr_weight = gr_law.gr_squared_weight(offset);
    const gr_F v = gr_midpoint(gr_input[1]);
    const auto gr_under =
        gr_less(gr_mul(gr_mul(v, v), gr_squared_bar),
             gr_exp_times(gr_mul(gr_mul(gr_slope, gr_slope), gr_weight[0]), gr_add(gr_weight[1], gr_weight[1])));
    return gr_outcome_of(gr_to_integer(offset), gr_both(gr_in_range, gr_under));
  }
 private:
  double gr_a_ = 0;
  double gr_b_ = 0;
  double gr_centre_ = 0;
  double gr_least_ = 0;
  double gr_most_ = 0;
};
}
namespace gr_gridrand::gr_detail {
inline constexpr double gr_search_limit = 20;
inline constexpr int gr_last_searched = 95;
template <class gr_Growth>
class gr_count_search {
 public:
  gr_count_search() = default;
  GRIDRAND_FN gr_count_search(double gr_depth, const gr_Growth& gr_growth, int gr_last)
      : gr_odds_{gr_expm1(gr_depth)}, gr_growth_{gr_growth}, gr_last_{gr_last} {}
  template <class gr_U>
  [[nodiscard]] GRIDRAND_FN auto gr_attempt(gr_U gr_word) const {
    using namespace gr_lane;
    using gr_F = decltype(gr_as_real(gr_word));
    const gr_F gr_above = gr_midpoint(~gr_word);
    gr_F gr_left = gr_fma(gr_above, -gr_add(gr_odds_, 1.0), gr_odds_);
    gr_F gr_count{0.0};
    double gr_term = gr_growth_.gr_at(0);
    double k = 0;
    auto gr_further = gr_less(gr_F{0.0}, gr_left);
    gr_GRIDRAND_ROLLED
    for (int gr_step = 0; gr_step < gr_last_; ++gr_step) {
      if (!gr_any(gr_further)) break;
      k = gr_add(k, 1.0);
      gr_count = gr_select(gr_further, gr_F{k}, gr_count);
      gr_left = gr_fma(gr_left, k, -gr_term);
      gr_term = gr_mul(gr_term, gr_growth_.gr_at(k));
      gr_further = gr_less(gr_F{0.0}, gr_left);
    }
    return gr_outcome_of(gr_to_integer(gr_count), gr_inverse(gr_further));
  }
 private:
  double gr_odds_ = 0;
  gr_Growth gr_growth_;
  int gr_last_ = 0;
};
}
namespace gr_gridrand {
namespace gr_detail {
struct gr_poisson_growth {
  double gr_mean = 0;
  [[nodiscard]] GRIDRAND_FN double gr_at(double ) const { return gr_mean; }
};
class gr_poisson_sampler : public gr_whole_sampler<gr_poisson_sampler> {
 public:
  using gr_input_type = gr_array<gr_u64, 2>;
  static constexpr double gr_largest_mean = 1e18;
  GRIDRAND_FN static double gr_greatest(double gr_mean) {
    return gr_lane::gr_add(gr_mean, gr_count_reach(gr_lane::sqrt(gr_mean)));
  }
  GRIDRAND_FN gr_poisson_sampler(double gr_mean, gr_u64 gr_largest_result) {
    using namespace gr_lane;
    if (!gr_require(gr_within(gr_mean, 0.0, gr_largest_mean), "mean must be from 0 to 1e18")) return;
    if (gr_less(gr_mean, gr_search_limit)) {
      gr_search_ = {gr_mean, {gr_mean}, gr_last_searched};
      return;
    }
    if (!gr_require(gr_less(gr_greatest(gr_mean), gr_to_real(gr_largest_result)),
                 "mean is too large for the type, which must hold mean + 10 sqrt(mean) + 31")) {
      return;
    }
    gr_searches_ = false;
    gr_start_at(static_cast<gr_u64>(static_cast<gr_i64>(gr_mean)));
    const double gr_whole = gr_signed_to_real(gr_origin());
    const double gr_fraction = gr_sub(gr_mean, gr_whole);
    gr_hat_ = {sqrt(gr_mean), 0, gr_fraction, gr_whole, gr_largest_mean};
    gr_next_ = gr_add(gr_whole, 1.0);
    gr_excess_ = gr_sub(gr_fraction, 1.0);
    const double gr_bar = gr_mul(gr_hat_.gr_height(), gr_mean);
    gr_squared_bar_ = gr_mul(gr_mul(gr_bar, gr_bar), gr_two_pi);
  }
  template <class gr_U>
  [[nodiscard]] GRIDRAND_FN auto gr_attempt(const gr_array<gr_U, 2>& gr_input) const {
    return gr_searches_ ? gr_search_.gr_attempt(gr_input[0]) : gr_hat_.gr_attempt(gr_input, *this, gr_squared_bar_);
  }
  template <class gr_F>
  [[nodiscard]] GRIDRAND_FN gr_array<gr_F, 2> gr_squared_weight(gr_F offset) const {
    using namespace gr_lane;
    const gr_F k = gr_add(offset, gr_next_);
    return {{k, gr_poisson_exponent(k, gr_add(-offset, gr_excess_))}};
  }
 private:
  bool gr_searches_ = true;
  gr_count_search<gr_poisson_growth> gr_search_;
  gr_count_hat gr_hat_;
  double gr_next_ = 0;
  double gr_excess_ = 0;
  double gr_squared_bar_ = 0;
};
}
template <class gr_T = gr_i64>
struct gr_poisson : gr_detail::gr_poisson_sampler {
  using gr_result_type = gr_T;
  static constexpr const char* gr_name = "poisson";
  static constexpr const char* gr_summary = "Counts of independent events";
  GRIDRAND_FN explicit gr_poisson(double gr_mean = 1)
      : gr_poisson_sampler{gr_mean, gr_detail::gr_largest<gr_T>}, gr_mean_{gr_mean} {}
  [[nodiscard]] GRIDRAND_FN double gr_mean() const { return gr_mean_; }
  template <class gr_Parameters>
  GRIDRAND_FN static gr_poisson gr_from_parameters(gr_Parameters& gr_get) {
    return gr_poisson{gr_get("mean", 1.0, "Mean")};
  }
 private:
  double gr_mean_;
};
}
#if !defined(__CUDACC_RTC__)
#include <math.h>
#endif
namespace gr_gridrand::gr_detail {
GRIDRAND_FN constexpr gr_array<float, 8> gr_exponential_f32_coefficients() {
  return {{
      -0x1.fffff8p-2F, 0x1.555d18p-2F, -0x1.fd7feep-3F,
      0x1.c02fe2p-3F, -0x1.bd883cp-6F, 0x1.5dd420p-1F,
      0x1.ea363cp-1F, 0x1.0edb06p+0F,
  }};
}
GRIDRAND_FN constexpr gr_array<double, 19> gr_exponential_f64_coefficients() {
  return {{
      -0x1.0000000000002p-1, 0x1.5555555554206p-2, -0x1.0000000129e91p-2,
      0x1.999998ba9689bp-3, -0x1.555580f738786p-3, 0x1.248d1ca5be786p-3,
      -0x1.0067cc31973fdp-3, 0x1.bbbfa7ac64fc3p-4, -0x1.0679e2c9a1169p-3,
      -0x1.f123b62028288p-4, -0x1.4a3d615e4695cp+0, -0x1.48d2a685166aap+2,
      -0x1.13a3a00000000p+4, -0x1.5519100000000p+5, -0x1.3d04200000000p+6,
      -0x1.a8cf200000000p+6, -0x1.8788000000000p+6, -0x1.bc89c00000000p+5,
      -0x1.df18200000000p+3,
  }};
}
}
namespace gr_gridrand::gr_math {
template <class gr_U>
GRIDRAND_FN auto gr_exponential_quantile(gr_U gr_given) {
  using namespace gr_lane;
  const auto gr_word = gr_detail::gr_as_word<gr_detail::gr_unsigned_like<gr_element<gr_U>>>(gr_given);
  using gr_T = gr_detail::gr_real_like<gr_element<gr_U>>;
  using gr_format = gr_detail::gr_real_format<gr_T>;
  const auto gr_g = gr_fma(gr_signed_to_real(gr_word), -gr_detail::gr_power_of_two<gr_T>(-gr_format::gr_width),
                     -gr_detail::gr_power_of_two<gr_T>(-gr_format::gr_width - 1));
  const auto gr_lower = gr_less(gr_g, gr_T{0});
  constexpr auto gr_half = gr_format::gr_one - gr_format::gr_smallest_normal;
  const auto gr_exponent = gr_detail::gr_exponent_field<gr_format::gr_bias - 1>(gr_as_bits(gr_g));
  const auto gr_fraction =
      gr_select(gr_lower, gr_g, gr_sub(gr_as_real(gr_keep_and_set<gr_format::gr_fraction_mask, gr_half>(gr_as_bits(gr_g))), gr_T{1}));
  constexpr auto gr_coefficients = gr_detail::gr_by_width<gr_T>(gr_detail::gr_exponential_f32_coefficients(),
                                                    gr_detail::gr_exponential_f64_coefficients());
  const auto gr_log1p = gr_detail::gr_log1p_by(gr_fraction, gr_coefficients);
  return -gr_select(gr_lower, gr_log1p, gr_fma(gr_exponent, gr_T{gr_detail::gr_ln_two<gr_T>}, gr_log1p));
}
}
namespace gr_gridrand::gr_detail {
GRIDRAND_FN const gr_lane::gr_row<float>* gr_normal_f32_cubics() {
  alignas(128) static constexpr gr_lane::gr_row<float> gr_table[] = {
      {{{0x1.95a11ap+2F, -0x1.3b982ap-3F, 0x1.31cd28p-4F, -0x1.540c34p-5F}}},
      {{{0x1.94774ap+2F, -0x1.194e8ep-3F, 0x1.e5473ap-5F, -0x1.e81f90p-6F}}},
      {{{0x1.936c32p+2F, -0x1.fb9cbcp-4F, 0x1.8a75a4p-5F, -0x1.6a344cp-6F}}},
      {{{0x1.927a02p+2F, -0x1.ce81d4p-4F, 0x1.46fbd6p-5F, -0x1.142f16p-6F}}},
      {{{0x1.919c6ep+2F, -0x1.a8d744p-4F, 0x1.137b86p-5F, -0x1.aed6dcp-7F}}},
      {{{0x1.90d034p+2F, -0x1.88e88ap-4F, 0x1.d69006p-6F, -0x1.568cecp-7F}}},
      {{{0x1.9012c4p+2F, -0x1.6d7d40p-4F, 0x1.9698ccp-6F, -0x1.14dcb4p-7F}}},
      {{{0x1.8f621ap+2F, -0x1.55afdcp-4F, 0x1.62df0ap-6F, -0x1.c5f36ep-8F}}},
      {{{0x1.8ebc94p+2F, -0x1.40cd1ap-3F, 0x1.369b6ep-4F, -0x1.5948b4p-5F}}},
      {{{0x1.8d8dd8p+2F, -0x1.1df93cp-3F, 0x1.ecf1b0p-5F, -0x1.efad24p-6F}}},
      {{{0x1.8c7e4ep+2F, -0x1.02099ap-3F, 0x1.90b84ap-5F, -0x1.6fd560p-6F}}},
      {{{0x1.8b8812p+2F, -0x1.d640b0p-4F, 0x1.4c31fap-5F, -0x1.187e52p-6F}}},
      {{{0x1.8aa6c8p+2F, -0x1.affc2ap-4F, 0x1.17e3eap-5F, -0x1.b59636p-7F}}},
      {{{0x1.89d71cp+2F, -0x1.8f8a6ep-4F, 0x1.de1e68p-6F, -0x1.5beefcp-7F}}},
      {{{0x1.891678p+2F, -0x1.73ae40p-4F, 0x1.9d25d2p-6F, -0x1.193a0ap-7F}}},
      {{{0x1.8862d0p+2F, -0x1.5b7e8cp-4F, 0x1.689b4cp-6F, -0x1.cd20e2p-8F}}},
      {{{0x1.87ba78p+2F, -0x1.464542p-3F, 0x1.3ba498p-4F, -0x1.5ec406p-5F}}},
      {{{0x1.86868ep+2F, -0x1.22e080p-3F, 0x1.f4fa94p-5F, -0x1.f795c8p-6F}}},
      {{{0x1.85725ap+2F, -0x1.067c0cp-3F, 0x1.974868p-5F, -0x1.75ba9ep-6F}}},
      {{{0x1.8477dep+2F, -0x1.de6512p-4F, 0x1.51a8e4p-5F, -0x1.1d01f4p-6F}}},
      {{{0x1.8392aap+2F, -0x1.b77f1cp-4F, 0x1.1c834cp-5F, -0x1.bca7eap-7F}}},
      {{{0x1.82bf60p+2F, -0x1.9683f8p-4F, 0x1.e60b6cp-6F, -0x1.6192f6p-7F}}},
      {{{0x1.81fb5ep+2F, -0x1.7a315ep-4F, 0x1.a4052cp-6F, -0x1.1dccfep-7F}}},
      {{{0x1.81448ep+2F, -0x1.619a84p-4F, 0x1.6e9fdcp-6F, -0x1.d4a6c8p-8F}}},
      {{{0x1.809940p+2F, -0x1.4c066ep-3F, 0x1.40ed72p-4F, -0x1.64832cp-5F}}},
      {{{0x1.7f5fe4p+2F, -0x1.28099cp-3F, 0x1.fd69a0p-5F, -0x1.ffe0c4p-6F}}},
      {{{0x1.7e46c6p+2F, -0x1.0b2a84p-3F, 0x1.9e2c62p-5F, -0x1.7be984p-6F}}},
      {{{0x1.7d47cep+2F, -0x1.e6f7e2p-4F, 0x1.5765eep-5F, -0x1.21be36p-6F}}},
      {{{0x1.7c5e7cp+2F, -0x1.bf685ep-4F, 0x1.215e42p-5F, -0x1.c412a0p-7F}}},
      {{{0x1.7b8762p+2F, -0x1.9ddce4p-4F, 0x1.ee5ef4p-6F, -0x1.677e3ap-7F}}},
      {{{0x1.7abfd4p+2F, -0x1.810de0p-4F, 0x1.ab3db8p-6F, -0x1.2299f0p-7F}}},
      {{{0x1.7a05b0p+2F, -0x1.680aa2p-4F, 0x1.74f2c8p-6F, -0x1.dc8c5cp-8F}}},
      {{{0x1.795744p+2F, -0x1.521722p-3F, 0x1.467b56p-4F, -0x1.6a8bbap-5F}}},
      {{{0x1.78182ap+2F, -0x1.2d7a76p-3F, 0x1.0323bcp-4F, -0x1.044b1ep-5F}}},
      {{{0x1.76f9dep+2F, -0x1.101a6ep-3F, 0x1.a56b56p-5F, -0x1.82682ep-6F}}},
      {{{0x1.75f62cp+2F, -0x1.f00322p-4F, 0x1.5d6f18p-5F, -0x1.26b7d4p-6F}}},
      {{{0x1.750884p+2F, -0x1.c7c144p-4F, 0x1.2679e2p-5F, -0x1.cbddd2p-7F}}},
      {{{0x1.742d64p+2F, -0x1.a59decp-4F, 0x1.f721d2p-6F, -0x1.6db6c4p-7F}}},
      {{{0x1.736216p+2F, -0x1.884bfcp-4F, 0x1.b2d72cp-6F, -0x1.27a5c8p-7F}}},
      {{{0x1.72a472p+2F, -0x1.6ed6acp-4F, 0x1.7b9adep-6F, -0x1.e4d9b8p-8F}}},
      {{{0x1.71f2b8p+2F, -0x1.587eb8p-3F, 0x1.4c5444p-4F, -0x1.70e3eap-5F}}},
      {{{0x1.70ad8ep+2F, -0x1.3339bep-3F, 0x1.07cee8p-4F, -0x1.08dfa4p-5F}}},
      {{{0x1.6f89c8p+2F, -0x1.1551e8p-3F, 0x1.ad0d46p-5F, -0x1.893d74p-6F}}},
      {{{0x1.6e811ap+2F, -0x1.f99226p-4F, 0x1.63cb18p-5F, -0x1.2bf414p-6F}}},
      {{{0x1.6d8ed8p+2F, -0x1.d09458p-4F, 0x1.2bdbecp-5F, -0x1.d411d4p-7F}}},
      {{{0x1.6caf78p+2F, -0x1.add0f2p-4F, 0x1.002efap-5F, -0x1.744348p-7F}}},
      {{{0x1.6be034p+2F, -0x1.8ff4fep-4F, 0x1.bada34p-6F, -0x1.2cf5fcp-7F}}},
      {{{0x1.6b1edap+2F, -0x1.760766p-4F, 0x1.829fbep-6F, -0x1.ed97eep-8F}}},
      {{{0x1.6a69a2p+2F, -0x1.5f4586p-3F, 0x1.527f02p-4F, -0x1.7792bcp-5F}}},
      {{{0x1.691e0ep+2F, -0x1.394f06p-3F, 0x1.0cbbc8p-4F, -0x1.0db30ep-5F}}},
      {{{0x1.67f47cp+2F, -0x1.1ad7e6p-3F, 0x1.b51b32p-5F, -0x1.907106p-6F}}},
      {{{0x1.66e686p+2F, -0x1.01d8e4p-3F, 0x1.6a8182p-5F, -0x1.3178e8p-6F}}},
      {{{0x1.65ef68p+2F, -0x1.d9ed96p-4F, 0x1.318ad8p-5F, -0x1.dcb80cp-7F}}},
      {{{0x1.650b86p+2F, -0x1.b68130p-4F, 0x1.050f42p-5F, -0x1.7b2b54p-7F}}},
      {{{0x1.643810p+2F, -0x1.98137ap-4F, 0x1.c35092p-6F, -0x1.3290b8p-7F}}},
      {{{0x1.6372c6p+2F, -0x1.7da6d6p-4F, 0x1.8a0a08p-6F, -0x1.f6d134p-8F}}},
      {{{0x1.62b9dcp+2F, -0x1.66750cp-3F, 0x1.59032ap-4F, -0x1.7ea010p-5F}}},
      {{{0x1.616778p+2F, -0x1.3fc2f0p-3F, 0x1.11f084p-4F, -0x1.12cb1ap-5F}}},
      {{{0x1.6037c2p+2F, -0x1.20b458p-3F, 0x1.bd9f4ep-5F, -0x1.980b8cp-6F}}},
      {{{0x1.5f242ep+2F, -0x1.073860p-3F, 0x1.719aeap-5F, -0x1.374d06p-6F}}},
      {{{0x1.5e27e8p+2F, -0x1.e3dab2p-4F, 0x1.378df6p-5F, -0x1.e5db0ep-7F}}},
      {{{0x1.5d3f3ep+2F, -0x1.bfbb7ep-4F, 0x1.0a3818p-5F, -0x1.82776ep-7F}}},
      {{{0x1.5c6750p+2F, -0x1.a0b38ap-4F, 0x1.cc455cp-6F, -0x1.387cf4p-7F}}},
      {{{0x1.5b9ddap+2F, -0x1.85c06ap-4F, 0x1.91e382p-6F, -0x1.004888p-7F}}},
      {{{0x1.5ae100p+2F, -0x1.6e1828p-3F, 0x1.5fe968p-4F, -0x1.8614cep-5F}}},
      {{{0x1.598762p+2F, -0x1.469f5ep-3F, 0x1.17741cp-4F, -0x1.182e4ap-5F}}},
      {{{0x1.585122p+2F, -0x1.26f050p-3F, 0x1.c6a526p-5F, -0x1.a016d8p-6F}}},
      {{{0x1.573796p+2F, -0x1.0cefeep-3F, 0x1.79210ep-5F, -0x1.3d7800p-6F}}},
      {{{0x1.5635d0p+2F, -0x1.ee6b60p-4F, 0x1.3ded9ap-5F, -0x1.ef86dap-7F}}},
      {{{0x1.55480ep+2F, -0x1.c98e9ap-4F, 0x1.0fb0aep-5F, -0x1.8a313ep-7F}}},
      {{{0x1.546b62p+2F, -0x1.a9e314p-4F, 0x1.d5c52ap-6F, -0x1.3ec292p-7F}}},
      {{{0x1.539d78p+2F, -0x1.8e614cp-4F, 0x1.9a374ep-6F, -0x1.057250p-7F}}},
      {{{0x1.52dc6ep+2F, -0x1.763b56p-3F, 0x1.673b94p-4F, -0x1.8dfb0ep-5F}}},
      {{{0x1.517b18p+2F, -0x1.4defb4p-3F, 0x1.1d4e8ap-4F, -0x1.1de404p-5F}}},
      {{{0x1.503de0p+2F, -0x1.2d964ap-3F, 0x1.d039eep-5F, -0x1.a89e10p-6F}}},
      {{{0x1.4f1df8p+2F, -0x1.130946p-3F, 0x1.811f08p-5F, -0x1.44027ap-6F}}},
      {{{0x1.4e1656p+2F, -0x1.f9b1c4p-4F, 0x1.44b346p-5F, -0x1.f9c918p-7F}}},
      {{{0x1.4d2324p+2F, -0x1.d40b8cp-4F, 0x1.158142p-5F, -0x1.9263c2p-7F}}},
      {{{0x1.4c4164p+2F, -0x1.b3b224p-4F, 0x1.dfde66p-6F, -0x1.456a96p-7F}}},
      {{{0x1.4b6ebap+2F, -0x1.9798b4p-4F, 0x1.a31224p-6F, -0x1.0aed66p-7F}}},
      {{{0x1.4aa936p+2F, -0x1.7eed10p-3F, 0x1.6f04f4p-4F, -0x1.965e5ap-5F}}},
      {{{0x1.493fa4p+2F, -0x1.55c120p-3F, 0x1.2388eep-4F, -0x1.23f4b2p-5F}}},
      {{{0x1.47faf8p+2F, -0x1.34b26cp-3F, 0x1.da6cc8p-5F, -0x1.b1adecp-6F}}},
      {{{0x1.46d440p+2F, -0x1.198fb0p-3F, 0x1.89a19cp-5F, -0x1.4af652p-6F}}},
      {{{0x1.45c658p+2F, -0x1.02e178p-3F, 0x1.4be9e4p-5F, -0x1.0258b2p-6F}}},
      {{{0x1.44cd54p+2F, -0x1.df461cp-4F, 0x1.1bb34ap-5F, -0x1.9b1b90p-7F}}},
      {{{0x1.43e628p+2F, -0x1.be336ep-4F, 0x1.eaa1a2p-6F, -0x1.4c7f4ap-7F}}},
      {{{0x1.430e66p+2F, -0x1.a17854p-4F, 0x1.ac82aap-6F, -0x1.10c254p-7F}}},
      {{{0x1.424418p+2F, -0x1.883e2cp-3F, 0x1.775282p-4F, -0x1.9f4be8p-5F}}},
      {{{0x1.40d1aep+2F, -0x1.5e2302p-3F, 0x1.2a2dd0p-4F, -0x1.2a6a04p-5F}}},
      {{{0x1.3f8504p+2F, -0x1.3c52dep-3F, 0x1.e54f24p-5F, -0x1.bb550ep-6F}}},
      {{{0x1.3e56fep+2F, -0x1.209052p-3F, 0x1.92b780p-5F, -0x1.525edcp-6F}}},
      {{{0x1.3d425ap+2F, -0x1.095bc0p-3F, 0x1.539e0cp-5F, -0x1.0828dap-6F}}},
      {{{0x1.3c4318p+2F, -0x1.eb5572p-4F, 0x1.2251aep-5F, -0x1.a46722p-7F}}},
      {{{0x1.3b5616p+2F, -0x1.c97ccep-4F, 0x1.f621fep-6F, -0x1.540c88p-7F}}},
      {{{0x1.3a78dcp+2F, -0x1.ac14ecp-4F, 0x1.b699ccp-6F, -0x1.16faf0p-7F}}},
      {{{0x1.39a966p+2F, -0x1.924266p-3F, 0x1.803342p-4F, -0x1.a8d2ecp-5F}}},
      {{{0x1.382d7ep+2F, -0x1.672766p-3F, 0x1.31495ap-4F, -0x1.314f20p-5F}}},
      {{{0x1.36d83ap+2F, -0x1.448846p-3F, 0x1.f0f534p-5F, -0x1.c5a452p-6F}}},
      {{{0x1.35a256p+2F, -0x1.281aaap-3F, 0x1.9c71c2p-5F, -0x1.5a492cp-6F}}},
      {{{0x1.348672p+2F, -0x1.105638p-3F, 0x1.5bde5ep-5F, -0x1.0e5f60p-6F}}},
      {{{0x1.338074p+2F, -0x1.f854d4p-4F, 0x1.29691ep-5F, -0x1.ae5730p-7F}}},
      {{{0x1.328d28p+2F, -0x1.d5a80ap-4F, 0x1.013adep-5F, -0x1.5c2006p-7F}}},
      {{{0x1.31aa08p+2F, -0x1.b786f4p-4F, 0x1.c16b36p-6F, -0x1.1da2a0p-7F}}},
      {{{0x1.30d502p+2F, -0x1.9d1110p-3F, 0x1.89b8a8p-4F, -0x1.b3050cp-5F}}},
      {{{0x1.2f4edap+2F, -0x1.70e39ep-3F, 0x1.38e9c0p-4F, -0x1.38b0f4p-5F}}},
      {{{0x1.2df04cp+2F, -0x1.4d665cp-3F, 0x1.fd7688p-5F, -0x1.d0af4ap-6F}}},
      {{{0x1.2cb1e8p+2F, -0x1.304110p-3F, 0x1.a6e44ep-5F, -0x1.62c476p-6F}}},
      {{{0x1.2b8e2ep+2F, -0x1.17e210p-3F, 0x1.64bbeep-5F, -0x1.150852p-6F}}},
      {{{0x1.2a80e6p+2F, -0x1.033252p-3F, 0x1.310870p-5F, -0x1.b8ff34p-7F}}},
      {{{0x1.2986cep+2F, -0x1.e2d3ccp-4F, 0x1.07db70p-5F, -0x1.64c9bap-7F}}},
      {{{0x1.289d4ap+2F, -0x1.c3eb8ap-4F, 0x1.cd0df4p-6F, -0x1.24c6a2p-7F}}},
      {{{0x1.27c240p+2F, -0x1.a8c5e6p-3F, 0x1.93f72cp-4F, -0x1.bdf6d0p-5F}}},
      {{{0x1.2630fcp+2F, -0x1.7b7118p-3F, 0x1.411fa2p-4F, -0x1.409e96p-5F}}},
      {{{0x1.24c85cp+2F, -0x1.5704a2p-3F, 0x1.057766p-4F, -0x1.dc8cd2p-6F}}},
      {{{0x1.2380c0p+2F, -0x1.391974p-3F, 0x1.b22686p-5F, -0x1.6be27cp-6F}}},
      {{{0x1.225482p+2F, -0x1.2013dep-3F, 0x1.6e4ad0p-5F, -0x1.1c31c8p-6F}}},
      {{{0x1.213f52p+2F, -0x1.0ad5d8p-3F, 0x1.394116p-5F, -0x1.c475f2p-7F}}},
      {{{0x1.203dd6p+2F, -0x1.f124d4p-4F, 0x1.0f0208p-5F, -0x1.6e1c50p-7F}}},
      {{{0x1.1f4d60p+2F, -0x1.d165a0p-4F, 0x1.d99d2ep-6F, -0x1.2c7680p-7F}}},
      {{{0x1.1e6bc8p+2F, -0x1.b58242p-3F, 0x1.9f06eep-4F, -0x1.c9c054p-5F}}},
      {{{0x1.1cce6cp+2F, -0x1.86ee70p-3F, 0x1.49fea8p-4F, -0x1.4929bep-5F}}},
      {{{0x1.1b5ad4p+2F, -0x1.617f74p-3F, 0x1.0cbf56p-4F, -0x1.e957c8p-6F}}},
      {{{0x1.1a092cp+2F, -0x1.42be4ap-3F, 0x1.be541ep-5F, -0x1.75b822p-6F}}},
      {{{0x1.18d3a6p+2F, -0x1.290478p-3F, 0x1.78a2ccp-5F, -0x1.23ec5ap-6F}}},
      {{{0x1.17b5d4p+2F, -0x1.132c72p-3F, 0x1.4227c0p-5F, -0x1.d0d642p-7F}}},
      {{{0x1.16ac46p+2F, -0x1.0063d0p-3F, 0x1.16c0d0p-5F, -0x1.782dd8p-7F}}},
      {{{0x1.15b43ap+2F, -0x1.e01f8ep-4F, 0x1.e7391ep-6F, -0x1.34c494p-7F}}},
      {{{0x1.14cb78p+2F, -0x1.c36e92p-3F, 0x1.ab0496p-4F, -0x1.d67e10p-5F}}},
      {{{0x1.1320e4p+2F, -0x1.9380d2p-3F, 0x1.539e30p-4F, -0x1.526760p-5F}}},
      {{{0x1.11a14ap+2F, -0x1.6cf956p-3F, 0x1.14a68ep-4F, -0x1.f72ffcp-6F}}},
      {{{0x1.1044a0p+2F, -0x1.4d4fd4p-3F, 0x1.cb8e14p-5F, -0x1.805e2ep-6F}}},
      {{{0x1.0f04ecp+2F, -0x1.32d238p-3F, 0x1.83e048p-5F, -0x1.2c4bbcp-6F}}},
      {{{0x1.0ddda4p+2F, -0x1.1c52cep-3F, 0x1.4bd524p-5F, -0x1.de4004p-7F}}},
      {{{0x1.0ccb38p+2F, -0x1.08f950p-3F, 0x1.1f2d8ap-5F, -0x1.83187cp-7F}}},
      {{{0x1.0bcad8p+2F, -0x1.f04d3cp-4F, 0x1.f60858p-6F, -0x1.3dc6aap-7F}}},
      {{{0x1.0ada38p+2F, -0x1.d2bc72p-3F, 0x1.b8127ep-4F, -0x1.e451e6p-5F}}},
      {{{0x1.09211ap+2F, -0x1.a155f8p-3F, 0x1.5e1a42p-4F, -0x1.5c7072p-5F}}},
      {{{0x1.079448p+2F, -0x1.799cc2p-3F, 0x1.1d4470p-4F, -0x1.031daep-5F}}},
      {{{0x1.062b7ep+2F, -0x1.58f5dep-3F, 0x1.d9fc1cp-5F, -0x1.8bf230p-6F}}},
      {{{0x1.04e092p+2F, -0x1.3da298p-3F, 0x1.90256ep-5F, -0x1.356772p-6F}}},
      {{{0x1.03aed6p+2F, -0x1.266c68p-3F, 0x1.56670cp-5F, -0x1.ecd958p-7F}}},
      {{{0x1.0292a0p+2F, -0x1.1274a8p-3F, 0x1.28626ap-5F, -0x1.8efb9cp-7F}}},
      {{{0x1.01890cp+2F, -0x1.011782p-3F, 0x1.031cb8p-5F, -0x1.4796e2p-7F}}},
      {{{0x1.008fbap+2F, -0x1.e3a97ep-3F, 0x1.c65a20p-4F, -0x1.f36480p-5F}}},
      {{{0x1.fd8d06p+1F, -0x1.b0a6c0p-3F, 0x1.6994ccp-4F, -0x1.6762f8p-5F}}},
      {{{0x1.fa561ep+1F, -0x1.879ebap-3F, 0x1.26b552p-4F, -0x1.0b53cep-5F}}},
      {{{0x1.f769a0p+1F, -0x1.65e21ep-3F, 0x1.e9ce60p-5F, -0x1.9897cap-6F}}},
      {{{0x1.f4bae0p+1F, -0x1.49a480p-3F, 0x1.9d9bc6p-5F, -0x1.3f5be4p-6F}}},
      {{{0x1.f24032p+1F, -0x1.31a5bap-3F, 0x1.6201aap-5F, -0x1.fcd048p-7F}}},
      {{{0x1.eff208p+1F, -0x1.1d0034p-3F, 0x1.327f5cp-5F, -0x1.9bfd1cp-7F}}},
      {{{0x1.edca62p+1F, -0x1.0b0aecp-3F, 0x1.0c0294p-5F, -0x1.5254d8p-7F}}},
      {{{0x1.ebc462p+1F, -0x1.f68346p-3F, 0x1.d60e1ap-4F, -0x1.01f38ep-4F}}},
      {{{0x1.e80e16p+1F, -0x1.c1bb00p-3F, 0x1.763742p-4F, -0x1.736352p-5F}}},
      {{{0x1.e4b680p+1F, -0x1.97424cp-3F, 0x1.311be2p-4F, -0x1.145610p-5F}}},
      {{{0x1.e1abf6p+1F, -0x1.7453a2p-3F, 0x1.fb3fe0p-5F, -0x1.a67a4ap-6F}}},
      {{{0x1.dee15cp+1F, -0x1.571392p-3F, 0x1.ac763ap-5F, -0x1.4a4b96p-6F}}},
      {{{0x1.dc4cb2p+1F, -0x1.3e376ap-3F, 0x1.6ed17ep-5F, -0x1.072e70p-6F}}},
      {{{0x1.d9e62ap+1F, -0x1.28d1f4p-3F, 0x1.3dab9ep-5F, -0x1.aa4b30p-7F}}},
      {{{0x1.d7a78ap+1F, -0x1.163490p-3F, 0x1.15d8aap-5F, -0x1.5e2720p-7F}}},
      {{{0x1.d58bd0p+1F, -0x1.05d686p-2F, 0x1.e76cbep-4F, -0x1.0b0aeep-4F}}},
      {{{0x1.d1ad38p+1F, -0x1.d4eee0p-3F, 0x1.8434c8p-4F, -0x1.809e06p-5F}}},
      {{{0x1.ce30dep+1F, -0x1.a8ddc0p-3F, 0x1.3ca2f8p-4F, -0x1.1e466ep-5F}}},
      {{{0x1.cb047cp+1F, -0x1.849bbcp-3F, 0x1.074cd4p-4F, -0x1.b5ced6p-6F}}},
      {{{0x1.c81a78p+1F, -0x1.663cdap-3F, 0x1.bcf3e8p-5F, -0x1.5660fcp-6F}}},
      {{{0x1.c56876p+1F, -0x1.4c6ad0p-3F, 0x1.7d0db4p-5F, -0x1.10e210p-6F}}},
      {{{0x1.c2e662p+1F, -0x1.363008p-3F, 0x1.4a17ecp-5F, -0x1.ba1ebcp-7F}}},
      {{{0x1.c08dc6p+1F, -0x1.22d7a8p-3F, 0x1.20ca68p-5F, -0x1.6b3d42p-7F}}},
      {{{0x1.be596cp+1F, -0x1.11d412p-2F, 0x1.fac3a8p-4F, -0x1.151d84p-4F}}},
      {{{0x1.ba4d20p+1F, -0x1.eabad8p-3F, 0x1.93cd2ap-4F, -0x1.8f4a24p-5F}}},
      {{{0x1.b6a706p+1F, -0x1.bce23ap-3F, 0x1.49801ep-4F, -0x1.294f00p-5F}}},
      {{{0x1.b35420p+1F, -0x1.97255ap-3F, 0x1.121b8ap-4F, -0x1.c6d75ap-6F}}},
      {{{0x1.b04650p+1F, -0x1.7785f4p-3F, 0x1.cf63e4p-5F, -0x1.63d0ccp-6F}}},
      {{{0x1.ad72d8p+1F, -0x1.5ca0e8p-3F, 0x1.8cfb88p-5F, -0x1.1bade8p-6F}}},
      {{{0x1.aad14ap+1F, -0x1.457754p-3F, 0x1.58017ep-5F, -0x1.cbbe98p-7F}}},
      {{{0x1.a85af6p+1F, -0x1.314d7ap-3F, 0x1.2d0e64p-5F, -0x1.79d284p-7F}}},
      {{{0x1.a60a6ep+1F, -0x1.1f904cp-2F, 0x1.083a42p-3F, -0x1.2059aap-4F}}},
      {{{0x1.a1c9bap+1F, -0x1.01dfeap-2F, 0x1.a550d2p-4F, -0x1.9fac86p-5F}}},
      {{{0x1.9df3a6p+1F, -0x1.d3e766p-3F, 0x1.57f6eep-4F, -0x1.35a474p-5F}}},
      {{{0x1.9a746ap+1F, -0x1.ac8052p-3F, 0x1.1e45dcp-4F, -0x1.d9e682p-6F}}},
      {{{0x1.973d58p+1F, -0x1.8b77f8p-3F, 0x1.e42a4cp-5F, -0x1.72dd36p-6F}}},
      {{{0x1.944338p+1F, -0x1.6f5ce8p-3F, 0x1.9ef2bep-5F, -0x1.27c7e0p-6F}}},
      {{{0x1.917d46p+1F, -0x1.5725e6p-3F, 0x1.67b606p-5F, -0x1.df83eap-7F}}},
      {{{0x1.8ee486p+1F, -0x1.420f7cp-3F, 0x1.3ae9fcp-5F, -0x1.8a318ap-7F}}},
      {{{0x1.8c7350p+1F, -0x1.2f8088p-2F, 0x1.147dc0p-3F, -0x1.2cf9d6p-4F}}},
      {{{0x1.87f5b8p+1F, -0x1.106d28p-2F, 0x1.b92630p-4F, -0x1.b21c2cp-5F}}},
      {{{0x1.83e7c6p+1F, -0x1.eebdf6p-3F, 0x1.685da0p-4F, -0x1.438982p-5F}}},
      {{{0x1.8034cep+1F, -0x1.c57354p-3F, 0x1.2c158cp-4F, -0x1.ef651ep-6F}}},
      {{{0x1.7ccd7ap+1F, -0x1.a2d0fap-3F, 0x1.fbc71ep-5F, -0x1.83da46p-6F}}},
      {{{0x1.79a612p+1F, -0x1.855564p-3F, 0x1.b3639ep-5F, -0x1.357486p-6F}}},
      {{{0x1.76b568p+1F, -0x1.6bebaep-3F, 0x1.7998fap-5F, -0x1.f5e02ep-7F}}},
      {{{0x1.73f42ep+1F, -0x1.55c7bap-3F, 0x1.4ab60cp-5F, -0x1.9cb97ap-7F}}},
      {{{0x1.715c7cp+1F, -0x1.424990p-2F, 0x1.227bf0p-3F, -0x1.3b48acp-4F}}},
      {{{0x1.6c9708p+1F, -0x1.21a0dcp-2F, 0x1.cfd0bep-4F, -0x1.c70858p-5F}}},
      {{{0x1.6846f0p+1F, -0x1.074714p-2F, 0x1.7b22f4p-4F, -0x1.535392p-5F}}},
      {{{0x1.645692p+1F, -0x1.e319c8p-3F, 0x1.3be96ep-4F, -0x1.03eccap-5F}}},
      {{{0x1.60b5d4p+1F, -0x1.bea14ep-3F, 0x1.0b6f72p-4F, -0x1.9733dep-6F}}},
      {{{0x1.5d5868p+1F, -0x1.9f9106p-3F, 0x1.cade90p-5F, -0x1.450bf4p-6F}}},
      {{{0x1.5a34aep+1F, -0x1.84c6d6p-3F, 0x1.8e2a4cp-5F, -0x1.07b2b0p-6F}}},
      {{{0x1.5742fcp+1F, -0x1.6d6ccep-3F, 0x1.5ce4dep-5F, -0x1.b1e4d6p-7F}}},
      {{{0x1.547d16p+1F, -0x1.58db2ep-2F, 0x1.329b30p-3F, -0x1.4ba662p-4F}}},
      {{{0x1.4f6122p+1F, -0x1.365f1cp-2F, 0x1.e9f970p-4F, -0x1.df00b2p-5F}}},
      {{{0x1.4ac126p+1F, -0x1.1a8660p-2F, 0x1.90d51ap-4F, -0x1.65711ep-5F}}},
      {{{0x1.46865ep+1F, -0x1.038bfap-2F, 0x1.4e3b1ap-4F, -0x1.11f8f4p-5F}}},
      {{{0x1.429fd0p+1F, -0x1.e07f0ap-3F, 0x1.1b2228p-4F, -0x1.ad75d0p-6F}}},
      {{{0x1.3f008ap+1F, -0x1.bf9988p-3F, 0x1.e61c28p-5F, -0x1.570070p-6F}}},
      {{{0x1.3b9e62p+1F, -0x1.a3363ap-3F, 0x1.a60d38p-5F, -0x1.166886p-6F}}},
      {{{0x1.387140p+1F, -0x1.8a73ecp-3F, 0x1.7207f8p-5F, -0x1.ca52c2p-7F}}},
      {{{0x1.357292p+1F, -0x1.74a1f4p-2F, 0x1.455d8ep-3F, -0x1.5e9016p-4F}}},
      {{{0x1.2febe8p+1F, -0x1.5005b2p-2F, 0x1.043aeap-3F, -0x1.fac03ap-5F}}},
      {{{0x1.2ae8eap+1F, -0x1.326e62p-2F, 0x1.aa26c6p-4F, -0x1.7a7208p-5F}}},
      {{{0x1.265180p+1F, -0x1.19fe16p-2F, 0x1.63a26cp-4F, -0x1.224876p-5F}}},
      {{{0x1.2213b8p+1F, -0x1.05736ep-2F, 0x1.2d7e66p-4F, -0x1.c75686p-6F}}},
      {{{0x1.1e21d2p+1F, -0x1.e7dc52p-3F, 0x1.02ffdcp-4F, -0x1.6be722p-6F}}},
      {{{0x1.1a710ep+1F, -0x1.c999e8p-3F, 0x1.c2092cp-5F, -0x1.278d58p-6F}}},
      {{{0x1.16f8d4p+1F, -0x1.af3164p-3F, 0x1.8acfa4p-5F, -0x1.e6d32ep-7F}}},
      {{{0x1.13b22ap+1F, -0x1.97e7c4p-2F, 0x1.5b5f22p-3F, -0x1.74a956p-4F}}},
      {{{0x1.0da390p+1F, -0x1.70ccdep-2F, 0x1.16209ap-3F, -0x1.0d9dc4p-4F}}},
      {{{0x1.0821aep+1F, -0x1.512912p-2F, 0x1.c7e5b4p-4F, -0x1.9312acp-5F}}},
      {{{0x1.0312e0p+1F, -0x1.370172p-2F, 0x1.7cc9fcp-4F, -0x1.356fe4p-5F}}},
      {{{0x1.fcc812p+0F, -0x1.2100ccp-2F, 0x1.431306p-4F, -0x1.e5c516p-6F}}},
      {{{0x1.f40d06p+0F, -0x1.0e38e2p-2F, 0x1.15bd26p-4F, -0x1.8483c0p-6F}}},
      {{{0x1.ebdda4p+0F, -0x1.fbfc54p-3F, 0x1.e2eaa6p-5F, -0x1.3bc3acp-6F}}},
      {{{0x1.e4279ap+0F, -0x1.dfa3d4p-3F, 0x1.a7ea00p-5F, -0x1.043bc0p-6F}}},
      {{{0x1.dcdbfcp+0F, -0x1.c6a124p-2F, 0x1.75337ap-3F, -0x1.8ec9a8p-4F}}},
      {{{0x1.cf5518p+0F, -0x1.9c9936p-2F, 0x1.2b193ep-3F, -0x1.20db18p-4F}}},
      {{{0x1.c2fcd4p+0F, -0x1.7a8f7ap-2F, 0x1.eaac7cp-4F, -0x1.b04d6ep-5F}}},
      {{{0x1.b79c42p+0F, -0x1.5e66dcp-2F, 0x1.9a1daep-4F, -0x1.4c35f2p-5F}}},
      {{{0x1.ad0a62p+0F, -0x1.46b2d8p-2F, 0x1.5c26d2p-4F, -0x1.0501dep-5F}}},
      {{{0x1.a327c2p+0F, -0x1.3274aap-2F, 0x1.2b6ea6p-4F, -0x1.a1e06cp-6F}}},
      {{{0x1.99dbb4p+0F, -0x1.20f4b6p-2F, 0x1.0468a6p-4F, -0x1.53eaecp-6F}}},
      {{{0x1.911280p+0F, -0x1.11ab3ep-2F, 0x1.c94ce6p-5F, -0x1.185e1ap-6F}}},
      {{{0x1.88bc1ep+0F, -0x1.042d86p-1F, 0x1.92ab96p-3F, -0x1.ae239ep-4F}}},
      {{{0x1.79352ap+0F, -0x1.db0122p-2F, 0x1.42bcc0p-3F, -0x1.380690p-4F}}},
      {{{0x1.6af4c0p+0F, -0x1.b647c6p-2F, 0x1.08a904p-3F, -0x1.d3a3acp-5F}}},
      {{{0x1.5dbf88p+0F, -0x1.97e954p-2F, 0x1.ba2c7cp-4F, -0x1.67dc56p-5F}}},
      {{{0x1.516928p+0F, -0x1.7e5d86p-2F, 0x1.770ca6p-4F, -0x1.1b1d8cp-5F}}},
      {{{0x1.45cf94p+0F, -0x1.6891e2p-2F, 0x1.42338cp-4F, -0x1.c5e3bap-6F}}},
      {{{0x1.3ad806p+0F, -0x1.55c070p-2F, 0x1.17d03cp-4F, -0x1.71b8f8p-6F}}},
      {{{0x1.306d12p+0F, -0x1.4556b2p-2F, 0x1.ea89c2p-5F, -0x1.31624ep-6F}}},
      {{{0x1.267d4ap+0F, -0x1.36e162p-1F, 0x1.af0c72p-3F, -0x1.d58f3cp-4F}}},
      {{{0x1.13d80ep+0F, -0x1.1ea8e4p-1F, 0x1.57c820p-3F, -0x1.55bc1ep-4F}}},
      {{{0x1.028eb6p+0F, -0x1.0b27a8p-1F, 0x1.182b44p-3F, -0x1.0108b4p-4F}}},
      {{{0x1.e4c092p-1F, -0x1.f645aap-2F, 0x1.d087c8p-4F, -0x1.8d4aa4p-5F}}},
      {{{0x1.c63812p-1F, -0x1.db8be4p-2F, 0x1.866ad2p-4F, -0x1.3a2458p-5F}}},
      {{{0x1.a938b8p-1F, -0x1.c4f89ep-2F, 0x1.4bc5a4p-4F, -0x1.faa2e4p-6F}}},
      {{{0x1.8d8726p-1F, -0x1.b1b562p-2F, 0x1.1c7418p-4F, -0x1.9f9bd0p-6F}}},
      {{{0x1.72f38cp-1F, -0x1.a123a8p-2F, 0x1.eb3c56p-5F, -0x1.5a2b5ep-6F}}},
      {{{0x1.5956b2p-1F, -0x1.92c6eap-1F, 0x1.a7f128p-3F, -0x1.0e4922p-3F}}},
      {{{0x1.288400p-1F, -0x1.7b6a20p-1F, 0x1.437024p-3F, -0x1.947dfcp-4F}}},
      {{{0x1.f481cap-2F, -0x1.698c4ap-1F, 0x1.f038c6p-4F, -0x1.3c165ap-4F}}},
      {{{0x1.9be76ep-2F, -0x1.5be0f2p-1F, 0x1.7a5966p-4F, -0x1.013ef0p-4F}}},
      {{{0x1.464964p-2F, -0x1.518d8cp-1F, 0x1.1a5496p-4F, -0x1.b3b2cap-5F}}},
      {{{0x1.e5ca36p-3F, -0x1.4a000ep-1F, 0x1.91ec2cp-5F, -0x1.801320p-5F}}},
      {{{0x1.422c1ap-3F, -0x1.44d770p-1F, 0x1.02665cp-5F, -0x1.60c678p-5F}}},
      {{{0x1.412d5ep-4F, -0x1.41d5e8p-1F, 0x1.f9e7f2p-7F, -0x1.51a99ep-5F}}},
      {{{0x1.40d932p-26F, 0x0.0p+0F, 0x0.0p+0F, 0x0.0p+0F}}},
  };
  return gr_table;
}
}
namespace gr_gridrand::gr_detail {
GRIDRAND_FN const gr_lane::gr_row<double>* gr_normal_f64_nodes() {
  alignas(128) static constexpr gr_lane::gr_row<double> gr_table[] = {
      {{{0x1.008fbaed4387ap+2, -0x1.e3b4e83f8404bp-52}}},
      {{{0x1.0053b5a83772dp+2, -0x1.dca8830ef7f8cp-52}}},
      {{{0x1.00188e92f72c6p+2, -0x1.d5d183efe968ap-52}}},
      {{{0x1.ffbc7e4da49f4p+1, -0x1.cf2d8fd7e798cp-52}}},
      {{{0x1.ff49824c827e2p+1, -0x1.c8ba6ed471f6fp-52}}},
      {{{0x1.fed81d3156349p+1, -0x1.c27609856095fp-52}}},
      {{{0x1.fe68438cf1cfdp+1, -0x1.bc5e66ce42c87p-52}}},
      {{{0x1.fdf9ea6adedaap+1, -0x1.b671a9b950915p-52}}},
      {{{0x1.fd8d074a939e6p+1, -0x1.b0ae0f87241d4p-52}}},
      {{{0x1.fd2190191f50ep+1, -0x1.ab11ede6f643dp-52}}},
      {{{0x1.fcb77b2b4388ep+1, -0x1.a59bb1538ea30p-52}}},
      {{{0x1.fc4ebf37f23bdp+1, -0x1.a049db917f707p-52}}},
      {{{0x1.fbe753532855bp+1, -0x1.9b1b024ba0701p-52}}},
      {{{0x1.fb812ee91db3fp+1, -0x1.960dcdcb0d2fbp-52}}},
      {{{0x1.fb1c49b9c3f21p+1, -0x1.9120f7c83217fp-52}}},
      {{{0x1.fab89bd48e0d5p+1, -0x1.8c534a52b3326p-52}}},
      {{{0x1.fa561d947b685p+1, -0x1.87a39ece2fc20p-52}}},
      {{{0x1.f9f4c79c61330p+1, -0x1.8310dd0217ce2p-52}}},
      {{{0x1.f99492d36da64p+1, -0x1.7e99fa3af548dp-52}}},
      {{{0x1.f9357861e0e64p+1, -0x1.7a3df87bb23a1p-52}}},
      {{{0x1.f8d771adf7b75p+1, -0x1.75fbe5bd88d56p-52}}},
      {{{0x1.f87a78590481cp+1, -0x1.71d2db3d6a224p-52}}},
      {{{0x1.f81e863cb36afp+1, -0x1.6dc1fcd5c451dp-52}}},
      {{{0x1.f7c39568768abp+1, -0x1.69c87863ab609p-52}}},
      {{{0x1.f769a01f17837p+1, -0x1.65e585367d8ddp-52}}},
      {{{0x1.f710a0d46bf6ep+1, -0x1.6218638931cfdp-52}}},
      {{{0x1.f6b8922b2a868p+1, -0x1.5e605c0490f93p-52}}},
      {{{0x1.f6616ef2de3aep+1, -0x1.5abcbf49ab017p-52}}},
      {{{0x1.f60b3225f6565p+1, -0x1.572ce583e8fb4p-52}}},
      {{{0x1.f5b5d6e7f0bf5p+1, -0x1.53b02e0229e8ep-52}}},
      {{{0x1.f56158839d503p+1, -0x1.5045fed664f88p-52}}},
      {{{0x1.f50db269787a5p+1, -0x1.4cedc47b56e11p-52}}},
      {{{0x1.f4bae02e1bc8dp+1, -0x1.49a6f17fca392p-52}}},
      {{{0x1.f468dd88c2e7ep+1, -0x1.4670fe3713d8dp-52}}},
      {{{0x1.f417a651e3f0fp+1, -0x1.434b686e64b0ap-52}}},
      {{{0x1.f3c73681d9d0ep+1, -0x1.4035b3269a1c3p-52}}},
      {{{0x1.f3778a2f9fb25p+1, -0x1.3d2f66523ca19p-52}}},
      {{{0x1.f3289d8f9c6adp+1, -0x1.3a380e97635fep-52}}},
      {{{0x1.f2da6cf27cf90p+1, -0x1.374f3d15382dap-52}}},
      {{{0x1.f28cf4c41d349p+1, -0x1.3474872cddab3p-52}}},
      {{{0x1.f240318a7ddf0p+1, -0x1.31a7864d7d591p-52}}},
      {{{0x1.f1f41fe4c7508p+1, -0x1.2ee7d7c34825fp-52}}},
      {{{0x1.f1a8bc8a580c6p+1, -0x1.2c351c8937ef8p-52}}},
      {{{0x1.f15e0449de916p+1, -0x1.298ef91d641c9p-52}}},
      {{{0x1.f113f4087dc74p+1, -0x1.26f51557bedc9p-52}}},
      {{{0x1.f0ca88c0fb73bp+1, -0x1.24671c4313acfp-52}}},
      {{{0x1.f081bf82f82bap+1, -0x1.21e4bbf822a2bp-52}}},
      {{{0x1.f0399572303d8p+1, -0x1.1f6da57ab6918p-52}}},
      {{{0x1.eff207c5c519fp+1, -0x1.1d018c989693ap-52}}},
      {{{0x1.efab13c78ec7dp+1, -0x1.1aa027ca35ad5p-52}}},
      {{{0x1.ef64b6d374f75p+1, -0x1.1849301505524p-52}}},
      {{{0x1.ef1eee56cf4ebp+1, -0x1.15fc60ef51748p-52}}},
      {{{0x1.eed9b7cfcc91cp+1, -0x1.13b978258e820p-52}}},
      {{{0x1.ee9510cce048fp+1, -0x1.118035c103529p-52}}},
      {{{0x1.ee50f6ec3695cp+1, -0x1.0f505befba80cp-52}}},
      {{{0x1.ee0d67db2de2fp+1, -0x1.0d29aeeda809fp-52}}},
      {{{0x1.edca6155d6273p+1, -0x1.0b0bf4eef155cp-52}}},
      {{{0x1.ed87e12675731p+1, -0x1.08f6f60b46f27p-52}}},
      {{{0x1.ed45e5251187fp+1, -0x1.06ea7c2a4069dp-52}}},
      {{{0x1.ed046b36fe394p+1, -0x1.04e652f0ab95fp-52}}},
      {{{0x1.ecc3714e705d0p+1, -0x1.02ea47aec1cbfp-52}}},
      {{{0x1.ec82f56a15138p+1, -0x1.00f6294f3611dp-52}}},
      {{{0x1.ec42f594ad319p+1, -0x1.fe13908e20c80p-53}}},
      {{{0x1.ec036fe4ac9bap+1, -0x1.fa49ed0c959cbp-53}}},
      {{{0x1.ebc4627bdd628p+1, -0x1.f68f0ed24b9eep-53}}},
      {{{0x1.eb47a93d95bbep+1, -0x1.ef444aa99d6a0p-53}}},
      {{{0x1.eaccbbbdf4cb1p+1, -0x1.e830aebb2c668p-53}}},
      {{{0x1.ea538c817e50ep+1, -0x1.e151ccb749a3fp-53}}},
      {{{0x1.e9dc0ea3b55ecp+1, -0x1.daa55a7f2d447p-53}}},
      {{{0x1.e96635ce64894p+1, -0x1.d4292f8b83d02p-53}}},
      {{{0x1.e8f1f6318543cp+1, -0x1.cddb428b9c951p-53}}},
      {{{0x1.e87f447bb8f20p+1, -0x1.c7b9a737ac664p-53}}},
      {{{0x1.e80e15d3478bfp+1, -0x1.c1c28c5135162p-53}}},
      {{{0x1.e79e5fcf98d93p+1, -0x1.bbf439cd2bccbp-53}}},
      {{{0x1.e73018731e553p+1, -0x1.b64d0f23f16cdp-53}}},
      {{{0x1.e6c33625a4b97p+1, -0x1.b0cb81c39ade6p-53}}},
      {{{0x1.e657afaf0500ap+1, -0x1.ab6e1ba1651c6p-53}}},
      {{{0x1.e5ed7c322d72ep+1, -0x1.a63379e78404dp-53}}},
      {{{0x1.e58493287bf71p+1, -0x1.a11a4bbcc4763p-53}}},
      {{{0x1.e51cec5d637ebp+1, -0x1.9c215123bb809p-53}}},
      {{{0x1.e4b67fea56eb9p+1, -0x1.974759ef76596p-53}}},
      {{{0x1.e4514632f44adp+1, -0x1.928b44cbd2454p-53}}},
      {{{0x1.e3ed37e16bb22p+1, -0x1.8debfe57d18d3p-53}}},
      {{{0x1.e38a4de31d706p+1, -0x1.896880506b81bp-53}}},
      {{{0x1.e32881656ba04p+1, -0x1.84ffd0ca7a20fp-53}}},
      {{{0x1.e2c7cbd2bb7c7p+1, -0x1.80b1017a88aaap-53}}},
      {{{0x1.e26826cfa3229p+1, -0x1.7c7b2f0963ba2p-53}}},
      {{{0x1.e2098c3840b53p+1, -0x1.785d807465c96p-53}}},
      {{{0x1.e1abf61db80c9p+1, -0x1.74572678929b1p-53}}},
      {{{0x1.e14f5ec3d45cap+1, -0x1.70675b07a9478p-53}}},
      {{{0x1.e0f3c09ecb6d5p+1, -0x1.6c8d60c667c63p-53}}},
      {{{0x1.e0991651202ddp+1, -0x1.68c882934c0a5p-53}}},
      {{{0x1.e03f5aa9a2999p+1, -0x1.651813152e5acp-53}}},
      {{{0x1.dfe688a18b0b9p+1, -0x1.617b6c511e99bp-53}}},
      {{{0x1.df8e9b5aaf3fdp+1, -0x1.5df1ef46faed0p-53}}},
      {{{0x1.df378e1dcf65ap+1, -0x1.5a7b039441bb3p-53}}},
      {{{0x1.dee15c58f9c22p+1, -0x1.5716171cab64fp-53}}},
      {{{0x1.de8c019e037e4p+1, -0x1.53c29db8219cdp-53}}},
      {{{0x1.de3779a11555ap+1, -0x1.508010e5b2df1p-53}}},
      {{{0x1.dde3c0374af2ap+1, -0x1.4d4def83285edp-53}}},
      {{{0x1.dd90d15563d8ep+1, -0x1.4a2bbd88ebe17p-53}}},
      {{{0x1.dd3ea90e84d4ep+1, -0x1.471903c9f181fp-53}}},
      {{{0x1.dced439308f76p+1, -0x1.44154fb75f42dp-53}}},
      {{{0x1.dc9c9d2f6136bp+1, -0x1.41203327b1c01p-53}}},
      {{{0x1.dc4cb24b01dcap+1, -0x1.3e39442122465p-53}}},
      {{{0x1.dbfd7f675cf93p+1, -0x1.3b601ca717190p-53}}},
      {{{0x1.dbaf011ee91d2p+1, -0x1.38945a8a6ad81p-53}}},
      {{{0x1.db61342433ac6p+1, -0x1.35d59f3c5bc14p-53}}},
      {{{0x1.db141540fe24dp+1, -0x1.33238fa3f7036p-53}}},
      {{{0x1.dac7a15565be8p+1, -0x1.307dd3f5d78e0p-53}}},
      {{{0x1.da7bd55714d5fp+1, -0x1.2de4178e12b57p-53}}},
      {{{0x1.da30ae507d992p+1, -0x1.2b5608cc2fb7dp-53}}},
      {{{0x1.d9e629601d78ep+1, -0x1.28d358f109aa1p-53}}},
      {{{0x1.d99c43b7c8e6fp+1, -0x1.265bbbfe7d9dfp-53}}},
      {{{0x1.d952fa9bfef2ep+1, -0x1.23eee898c8ec7p-53}}},
      {{{0x1.d90a4b63445b8p+1, -0x1.218c97e97d82ep-53}}},
      {{{0x1.d8c2337585b34p+1, -0x1.1f348583f3da2p-53}}},
      {{{0x1.d87ab04b803a7p+1, -0x1.1ce66f4b23e7bp-53}}},
      {{{0x1.d833bf6e31192p+1, -0x1.1aa21558cfe0ep-53}}},
      {{{0x1.d7ed5e764aa5fp+1, -0x1.186739e5ed114p-53}}},
      {{{0x1.d7a78b0baf6c8p+1, -0x1.1635a1343854fp-53}}},
      {{{0x1.d76242e4f2abbp+1, -0x1.140d1178e4fdfp-53}}},
      {{{0x1.d71d83c6de05fp+1, -0x1.11ed52c8560b4p-53}}},
      {{{0x1.d6d94b83fc244p+1, -0x1.0fd62f02d2a26p-53}}},
      {{{0x1.d69597fc280d6p+1, -0x1.0dc771c227b3cp-53}}},
      {{{0x1.d652671c20f8fp+1, -0x1.0bc0e84829987p-53}}},
      {{{0x1.d60fb6dd22671p+1, -0x1.09c2616e094bdp-53}}},
      {{{0x1.d5cd85448049dp+1, -0x1.07cbad9471ab4p-53}}},
      {{{0x1.d58bd063470eep+1, -0x1.05dc9e9461dd7p-53}}},
      {{{0x1.d509d543b5578p+1, -0x1.0214bd8875500p-53}}},
      {{{0x1.d489b6e3df557p+1, -0x1.fcd2d0c822feap-54}}},
      {{{0x1.d40b674f0f37bp+1, -0x1.f5b2bad6dcec8p-54}}},
      {{{0x1.d38ed92cb181cp+1, -0x1.eec6db2a4a4c7p-54}}},
      {{{0x1.d313ffb75308cp+1, -0x1.e80cf66532ab4p-54}}},
      {{{0x1.d29aceb4434d0p+1, -0x1.e182f16b3ab51p-54}}},
      {{{0x1.d2233a6bcd4dcp+1, -0x1.db26cf20e5686p-54}}},
      {{{0x1.d1ad37a1fa4e4p+1, -0x1.d4f6ae5b3727dp-54}}},
      {{{0x1.d138bb8fd3390p+1, -0x1.cef0c7fa70e5cp-54}}},
      {{{0x1.d0c5bbdd165dcp+1, -0x1.c9136d2bd68d3p-54}}},
      {{{0x1.d0542e9a583e9p+1, -0x1.c35d05cee1c71p-54}}},
      {{{0x1.cfe40a3b86f98p+1, -0x1.bdcc0efaa342fp-54}}},
      {{{0x1.cf754592c8a30p+1, -0x1.b85f19a06a664p-54}}},
      {{{0x1.cf07d7cbad93bp+1, -0x1.b314c949172b9p-54}}},
      {{{0x1.ce9bb866b04bap+1, -0x1.adebd2eabd44fp-54}}},
      {{{0x1.ce30df34fd1b9p+1, -0x1.a8e2fbd47b56ap-54}}},
      {{{0x1.cdc744547c457p+1, -0x1.a3f918ae9e45dp-54}}},
      {{{0x1.cd5ee02c19b8ap+1, -0x1.9f2d0c8d57ef2p-54}}},
      {{{0x1.ccf7ab6845f80p+1, -0x1.9a7dc8147ad57p-54}}},
      {{{0x1.cc919ef7ac16ep+1, -0x1.95ea48aad214bp-54}}},
      {{{0x1.cc2cb408190e1p+1, -0x1.917197bbcea76p-54}}},
      {{{0x1.cbc8e40390faap+1, -0x1.8d12ca066149fp-54}}},
      {{{0x1.cb66288d8f1d0p+1, -0x1.88ccfef7f3696p-54}}},
      {{{0x1.cb047b806daf7p+1, -0x1.849f601289e88p-54}}},
      {{{0x1.caa3d6eaf2e62p+1, -0x1.8089205d32714p-54}}},
      {{{0x1.ca44350e00a05p+1, -0x1.7c897bddefc40p-54}}},
      {{{0x1.c9e5905a6481ap+1, -0x1.789fb71c6b42fp-54}}},
      {{{0x1.c987e36ec6586p+1, -0x1.74cb1eacc204ap-54}}},
      {{{0x1.c92b2915b2dd7p+1, -0x1.710b06c1d2402p-54}}},
      {{{0x1.c8cf5c43c0ffbp+1, -0x1.6d5ecac67b036p-54}}},
      {{{0x1.c8747815d00edp+1, -0x1.69c5ccfd4c0c5p-54}}},
      {{{0x1.c81a77cf5d38ep+1, -0x1.663f76262e639p-54}}},
      {{{0x1.c7c156d8eee9cp+1, -0x1.62cb35299823dp-54}}},
      {{{0x1.c76910be94b74p+1, -0x1.5f687ec8e6bbap-54}}},
      {{{0x1.c711a12e7a9b6p+1, -0x1.5c16cd5383110p-54}}},
      {{{0x1.c6bb03f78e553p+1, -0x1.58d5a0607a491p-54}}},
      {{{0x1.c665350835dd6p+1, -0x1.55a47c8c3cae2p-54}}},
      {{{0x1.c610306d15ed9p+1, -0x1.5282eb3a3a4e5p-54}}},
      {{{0x1.c5bbf24fe7ac3p+1, -0x1.4f707a5a1a823p-54}}},
      {{{0x1.c56876f65c9d8p+1, -0x1.4c6cbc3050a97p-54}}},
      {{{0x1.c515bac110095p+1, -0x1.49774721d5159p-54}}},
      {{{0x1.c4c3ba2a85143p+1, -0x1.468fb582cd646p-54}}},
      {{{0x1.c47271c630d51p+1, -0x1.43b5a567f375ep-54}}},
      {{{0x1.c421de3f8fbecp+1, -0x1.40e8b87a8dc28p-54}}},
      {{{0x1.c3d1fc5945bcfp+1, -0x1.3e2893cecf23ap-54}}},
      {{{0x1.c382c8ec4870cp+1, -0x1.3b74dfbc7728bp-54}}},
      {{{0x1.c33440e713012p+1, -0x1.38cd47b98edaep-54}}},
      {{{0x1.c2e6614ce2fb3p+1, -0x1.36317a3720650p-54}}},
      {{{0x1.c2992734fdc9bp+1, -0x1.33a1287fca6eep-54}}},
      {{{0x1.c24c8fc9fe4e5p+1, -0x1.311c069812295p-54}}},
      {{{0x1.c20098492a31ep+1, -0x1.2ea1cb20590a8p-54}}},
      {{{0x1.c1b53e01ce855p+1, -0x1.2c322f385d12cp-54}}},
      {{{0x1.c16a7e54a3537p+1, -0x1.29ccee642c28cp-54}}},
      {{{0x1.c12056b335ca2p+1, -0x1.2771c67274b04p-54}}},
      {{{0x1.c0d6c49f58a58p+1, -0x1.252077641ef40p-54}}},
      {{{0x1.c08dc5aa9a8dfp+1, -0x1.22d8c3551c567p-54}}},
      {{{0x1.c0455775c21d4p+1, -0x1.209a6e665a7cfp-54}}},
      {{{0x1.bffd77b04f446p+1, -0x1.1e653ea8c9d24p-54}}},
      {{{0x1.bfb6241801cecp+1, -0x1.1c38fc0967d04p-54}}},
      {{{0x1.bf6f5a7864c3dp+1, -0x1.1a15703e3e809p-54}}},
      {{{0x1.bf2918aa5e6c2p+1, -0x1.17fa66b44b919p-54}}},
      {{{0x1.bee35c93c4c01p+1, -0x1.15e7ac7e4237dp-54}}},
      {{{0x1.be9e2426f60d1p+1, -0x1.13dd10441be31p-54}}},
      {{{0x1.be596d62759d4p+1, -0x1.11da62336c8a7p-54}}},
      {{{0x1.bdd17d06ec2a3p+1, -0x1.0dec1887c6923p-54}}},
      {{{0x1.bd4b7c5a52ba7p+1, -0x1.0a1b6d30cf0e6p-54}}},
      {{{0x1.bcc75ce1afa9cp+1, -0x1.066712c51099cp-54}}},
      {{{0x1.bc4510c3d794fp+1, -0x1.02cdcf3709dffp-54}}},
      {{{0x1.bbc48ac01995cp+1, -0x1.fe9cf4e34a49dp-55}}},
      {{{0x1.bb45be2595925p+1, -0x1.f7cffa25d3a6bp-55}}},
      {{{0x1.bac89ecb2e45ap+1, -0x1.f1329e83e4ba1p-55}}},
      {{{0x1.ba4d21080a094p+1, -0x1.eac2ef3b08d39p-55}}},
      {{{0x1.b9d339ac96a9fp+1, -0x1.e47f1481e581bp-55}}},
      {{{0x1.b95addfc05a89p+1, -0x1.de654fba61c9bp-55}}},
      {{{0x1.b8e403a6374afp+1, -0x1.d873f9c872615p-55}}},
      {{{0x1.b86ea0c20bbe4p+1, -0x1.d2a9818a30d26p-55}}},
      {{{0x1.b7faabc8125c2p+1, -0x1.cd046a6e3c0ffp-55}}},
      {{{0x1.b7881b8d8fd6cp+1, -0x1.c7834b25af788p-55}}},
      {{{0x1.b716e73fd4b5cp+1, -0x1.c224cc6f42d20p-55}}},
      {{{0x1.b6a7065fde216p+1, -0x1.bce7a7f963906p-55}}},
      {{{0x1.b63870be3b7c6p+1, -0x1.b7caa7594eacbp-55}}},
      {{{0x1.b5cb1e7733c87p+1, -0x1.b2cca31563450p-55}}},
      {{{0x1.b55f07ef26394p+1, -0x1.adec81c111e69p-55}}},
      {{{0x1.b4f425cf21bfep+1, -0x1.a9293728f36a9p-55}}},
      {{{0x1.b48a7101afaf1p+1, -0x1.a481c38db5322p-55}}},
      {{{0x1.b421e2afcdea0p+1, -0x1.9ff532eca7d61p-55}}},
      {{{0x1.b3ba743e15582p+1, -0x1.9b829c54d96b7p-55}}},
      {{{0x1.b3541f4a099c4p+1, -0x1.97292147bdb09p-55}}},
      {{{0x1.b2eedda78f479p+1, -0x1.92e7ed247d216p-55}}},
      {{{0x1.b28aa95e85fa6p+1, -0x1.8ebe349d18599p-55}}},
      {{{0x1.b2277ca88415cp+1, -0x1.8aab35349f934p-55}}},
      {{{0x1.b1c551eeb1cf4p+1, -0x1.86ae34c5ceac2p-55}}},
      {{{0x1.b16423c7c1a18p+1, -0x1.82c681116d1f1p-55}}},
      {{{0x1.b103ecf6043c7p+1, -0x1.7ef36f53def4ap-55}}},
      {{{0x1.b0a4a8659638fp+1, -0x1.7b345be15ffb5p-55}}},
      {{{0x1.b046512aa5f53p+1, -0x1.7788a9c86dbf2p-55}}},
      {{{0x1.afe8e27fd01cfp+1, -0x1.73efc279eed89p-55}}},
      {{{0x1.af8c57c4917b3p+1, -0x1.70691576af5f7p-55}}},
      {{{0x1.af30ac7bcccbep+1, -0x1.6cf41801d2aaep-55}}},
      {{{0x1.aed5dc4a635c4p+1, -0x1.699044d7e2283p-55}}},
      {{{0x1.ae7be2f5df5bcp+1, -0x1.663d1bea2801ep-55}}},
      {{{0x1.ae22bc632ed55p+1, -0x1.62fa221e0aa90p-55}}},
      {{{0x1.adca64956e588p+1, -0x1.5fc6e1102417fp-55}}},
      {{{0x1.ad72d7acc26c3p+1, -0x1.5ca2e6dad4f2ep-55}}},
      {{{0x1.ad1c11e53ef30p+1, -0x1.598dc5e0187d7p-55}}},
      {{{0x1.acc60f95dbb8ep+1, -0x1.5687149662cb9p-55}}},
      {{{0x1.ac70cd2f756c8p+1, -0x1.538e6d5856a2ap-55}}},
      {{{0x1.ac1c473bda55dp+1, -0x1.50a36e3724374p-55}}},
      {{{0x1.abc87a5ce2238p+1, -0x1.4dc5b8cf655f9p-55}}},
      {{{0x1.ab75634b90370p+1, -0x1.4af4f2204ef45p-55}}},
      {{{0x1.ab22fed73fdc9p+1, -0x1.4830c26511fdep-55}}},
      {{{0x1.aad149e4d9e8fp+1, -0x1.4578d4f049f16p-55}}},
      {{{0x1.aa80416e133dcp+1, -0x1.42ccd80957b3dp-55}}},
      {{{0x1.aa2fe280b3bbdp+1, -0x1.402c7ccb8b59cp-55}}},
      {{{0x1.a9e02a3de534dp+1, -0x1.3d97770700ad2p-55}}},
      {{{0x1.a99115d989f1ep+1, -0x1.3b0d7d23146e1p-55}}},
      {{{0x1.a942a2999a6c7p+1, -0x1.388e48025a080p-55}}},
      {{{0x1.a8f4cdd589dbep+1, -0x1.361992e7fb171p-55}}},
      {{{0x1.a8a794f5b1408p+1, -0x1.33af1b5e6b9e2p-55}}},
      {{{0x1.a85af572c0988p+1, -0x1.314ea11f5f31fp-55}}},
      {{{0x1.a80eecd535f1fp+1, -0x1.2ef7e5fcecab8p-55}}},
      {{{0x1.a7c378b4da0f9p+1, -0x1.2caaadcbcf26dp-55}}},
      {{{0x1.a77896b8425b5p+1, -0x1.2a66be4eb42f9p-55}}},
      {{{0x1.a72e449457e56p+1, -0x1.282bdf228806bp-55}}},
      {{{0x1.a6e4800be331fp+1, -0x1.25f9d9abb1e08p-55}}},
      {{{0x1.a69b46ef1c9aep+1, -0x1.23d0790432e07p-55}}},
      {{{0x1.a652971b410f5p+1, -0x1.21af89ea9b695p-55}}},
      {{{0x1.a60a6e7a2afbbp+1, -0x1.1f96dab1cb219p-55}}},
      {{{0x1.a57baab47d6a7p+1, -0x1.1b7d7cb73f572p-55}}},
      {{{0x1.a4eeebdadb9f6p+1, -0x1.1782ef0624023p-55}}},
      {{{0x1.a46422dc98166p+1, -0x1.13a5d73b7c0efp-55}}},
      {{{0x1.a3db415120c0cp+1, -0x1.0fe4ef0c2fbe1p-55}}},
      {{{0x1.a354396e50a27p+1, -0x1.0c3f02d44cae5p-55}}},
      {{{0x1.a2cefdff71d74p+1, -0x1.08b2f0459afb5p-55}}},
      {{{0x1.a24b825ce11dcp+1, -0x1.053fa5327663cp-55}}},
      {{{0x1.a1c9ba6445776p+1, -0x1.01e41e723117fp-55}}},
      {{{0x1.a1499a714fb84p+1, -0x1.fd3ecdb923c0fp-56}}},
      {{{0x1.a0cb1756f7062p+1, -0x1.f6e12cb4844dcp-56}}},
      {{{0x1.a04e2659284c5p+1, -0x1.f0ada2107696ap-56}}},
      {{{0x1.9fd2bd26df978p+1, -0x1.eaa28cd8ed46ep-56}}},
      {{{0x1.9f58d1d4a31c9p+1, -0x1.e4be6174a2cccp-56}}},
      {{{0x1.9ee05ad7586b8p+1, -0x1.deffa84a7cd92p-56}}},
      {{{0x1.9e694eff6cfa6p+1, -0x1.d964fc8107669p-56}}},
      {{{0x1.9df3a5744bcb4p+1, -0x1.d3ed0ad5c3273p-56}}},
      {{{0x1.9d7f55b01a7b7p+1, -0x1.ce96908a3c28fp-56}}},
      {{{0x1.9d0c577bb8852p+1, -0x1.c9605a6510356p-56}}},
      {{{0x1.9c9aa2eafbef7p+1, -0x1.c44943c539b49p-56}}},
      {{{0x1.9c2a3059270acp+1, -0x1.bf5035c61c45ep-56}}},
      {{{0x1.9bbaf86593377p+1, -0x1.ba742672f46eap-56}}},
      {{{0x1.9b4cf3f08d052p+1, -0x1.b5b418086c262p-56}}},
      {{{0x1.9ae01c185e471p+1, -0x1.b10f18433319fp-56}}},
      {{{0x1.9a746a3682fd6p+1, -0x1.ac843fba93a2ep-56}}},
      {{{0x1.9a09d7dd0632ap+1, -0x1.a812b14614dffp-56}}},
      {{{0x1.99a05ed404268p+1, -0x1.a3b9996d4f962p-56}}},
      {{{0x1.9937f9174f515p+1, -0x1.9f782de12e847p-56}}},
      {{{0x1.98d0a0d435fdap+1, -0x1.9b4dacfde415ap-56}}},
      {{{0x1.986a5067665f4p+1, -0x1.97395d54eee7dp-56}}},
      {{{0x1.9805025aef36cp+1, -0x1.933a8d3e94b75p-56}}},
      {{{0x1.97a0b1645b36dp+1, -0x1.8f50927247faap-56}}},
      {{{0x1.973d5862e57fep+1, -0x1.8b7ac9a5780e8p-56}}},
      {{{0x1.96daf25dc5a6ep+1, -0x1.87b8963056511p-56}}},
      {{{0x1.96797a8291d78p+1, -0x1.840961b82413ap-56}}},
      {{{0x1.9618ec23b5bc1p+1, -0x1.806c9bdea5fa4p-56}}},
      {{{0x1.95b942b6fcedep+1, -0x1.7ce1b9f661447p-56}}},
      {{{0x1.955a79d42fc5bp+1, -0x1.796836bb4eb09p-56}}},
      {{{0x1.94fc8d33c178ap+1, -0x1.75ff920fb53a6p-56}}},
      {{{0x1.949f78ad8e817p+1, -0x1.72a750bce4f6bp-56}}},
      {{{0x1.94433837aa65ap+1, -0x1.6f5efc378fc94p-56}}},
      {{{0x1.93e7c7e53bf78p+1, -0x1.6c26226782b4bp-56}}},
      {{{0x1.938d23e567433p+1, -0x1.68fc5572871e2p-56}}},
      {{{0x1.9333488244644p+1, -0x1.65e12b8a37904p-56}}},
      {{{0x1.92da321fe28cfp+1, -0x1.62d43ebc9768ep-56}}},
      {{{0x1.9281dd3b56932p+1, -0x1.5fd52cc74063cp-56}}},
      {{{0x1.922a4669d464ap+1, -0x1.5ce396ecfc398p-56}}},
      {{{0x1.91d36a57d2ca8p+1, -0x1.59ff21cda3842p-56}}},
      {{{0x1.917d45c838f0dp+1, -0x1.572775401ddf1p-56}}},
      {{{0x1.9127d593952ccp+1, -0x1.545c3c2e61be2p-56}}},
      {{{0x1.90d316a75c86fp+1, -0x1.519d247354cf2p-56}}},
      {{{0x1.907f060532942p+1, -0x1.4ee9deba6fe09p-56}}},
      {{{0x1.902ba0c2392f6p+1, -0x1.4c421e610b446p-56}}},
      {{{0x1.8fd8e40667aeep+1, -0x1.49a599593a7cap-56}}},
      {{{0x1.8f86cd0be9325p+1, -0x1.4714080e1fb19p-56}}},
      {{{0x1.8f35591e81afap+1, -0x1.448d2549a1031p-56}}},
      {{{0x1.8ee4859af9687p+1, -0x1.4210ae1b6b39ep-56}}},
      {{{0x1.8e944fee8e773p+1, -0x1.3f9e61c12eb71p-56}}},
      {{{0x1.8e44b5966c279p+1, -0x1.3d36019004be8p-56}}},
      {{{0x1.8df5b41f27d23p+1, -0x1.3ad750deec5f5p-56}}},
      {{{0x1.8da7492442f80p+1, -0x1.388214f24f536p-56}}},
      {{{0x1.8d59724fb25d1p+1, -0x1.363614e880298p-56}}},
      {{{0x1.8d0c2d5969e58p+1, -0x1.33f319a723fefp-56}}},
      {{{0x1.8cbf7806ecfc9p+1, -0x1.31b8edc97ae49p-56}}},
      {{{0x1.8c73502ae34efp+1, -0x1.2f875d8f7add2p-56}}},
      {{{0x1.8bdca06016ab1p+1, -0x1.2b3d48dde5e63p-56}}},
      {{{0x1.8b480d8627d84p+1, -0x1.27135c1dfd7b4p-56}}},
      {{{0x1.8ab587e43f50dp+1, -0x1.23082e68913b2p-56}}},
      {{{0x1.8a250070ae0d4p+1, -0x1.1f1a6bc00a8b4p-56}}},
      {{{0x1.899668c6da02bp+1, -0x1.1b48d390f50f7p-56}}},
      {{{0x1.8909b31de2157p+1, -0x1.1792375316e3dp-56}}},
      {{{0x1.887ed23fea071p+1, -0x1.13f57947e92edp-56}}},
      {{{0x1.87f5b98200694p+1, -0x1.10718b539b9fdp-56}}},
      {{{0x1.876e5cbc91f40p+1, -0x1.0d056dee1c667p-56}}},
      {{{0x1.86e8b0445ed0bp+1, -0x1.09b02f29e3994p-56}}},
      {{{0x1.8664a8e3e77aep+1, -0x1.0670e9ce7e255p-56}}},
      {{{0x1.85e23bd547cd4p+1, -0x1.0346c4850a4ffp-56}}},
      {{{0x1.85615ebc77ab2p+1, -0x1.0030f11507806p-56}}},
      {{{0x1.84e207a1e97b8p+1, -0x1.fa5d57600a75ep-57}}},
      {{{0x1.84642ced7f5b2p+1, -0x1.f47e7495c5465p-57}}},
      {{{0x1.83e7c561d08a8p+1, -0x1.eec3d806e2314p-57}}},
      {{{0x1.836cc817b92aep+1, -0x1.e92c3122d4247p-57}}},
      {{{0x1.82f32c7a2edecp+1, -0x1.e3b63f8385667p-57}}},
      {{{0x1.827aea4255588p+1, -0x1.de60d1f6fe2e1p-57}}},
      {{{0x1.8203f973ce492p+1, -0x1.d92ac59a789dfp-57}}},
      {{{0x1.818e525940836p+1, -0x1.d413050575affp-57}}},
      {{{0x1.8119ed81127b6p+1, -0x1.cf18878388483p-57}}},
      {{{0x1.80a6c3ba549d3p+1, -0x1.ca3a505ba9db5p-57}}},
      {{{0x1.8034ce11d8392p+1, -0x1.c5776e240736dp-57}}},
      {{{0x1.7fc405cf70089p+1, -0x1.c0cefa214c62dp-57}}},
      {{{0x1.7f54647357874p+1, -0x1.bc4017b08c914p-57}}},
      {{{0x1.7ee5e3b3be957p+1, -0x1.b7c9f3baf6debp-57}}},
      {{{0x1.7e787d7a77067p+1, -0x1.b36bc4329a902p-57}}},
      {{{0x1.7e0c2be2c1ef2p+1, -0x1.af24c7978da38p-57}}},
      {{{0x1.7da0e9373aaeap+1, -0x1.aaf44484d72d6p-57}}},
      {{{0x1.7d36afefddd38p+1, -0x1.a6d989448c3c8p-57}}},
      {{{0x1.7ccd7ab02a213p+1, -0x1.a2d3eb6a9a053p-57}}},
      {{{0x1.7c6544455a1a4p+1, -0x1.9ee2c775c2fc8p-57}}},
      {{{0x1.7bfe07a4b4909p+1, -0x1.9b0580765e788p-57}}},
      {{{0x1.7b97bfe9f2d88p+1, -0x1.973b7fba736e8p-57}}},
      {{{0x1.7b326855bb53cp+1, -0x1.9384347ecf1f9p-57}}},
      {{{0x1.7acdfc4c2f205p+1, -0x1.8fdf13a4bfffep-57}}},
      {{{0x1.7a6a775389cc7p+1, -0x1.8c4b976c23fa3p-57}}},
      {{{0x1.7a07d512d2052p+1, -0x1.88c93f317f6cdp-57}}},
      {{{0x1.79a611509a442p+1, -0x1.85578f2fd7f0cp-57}}},
      {{{0x1.794527f1d0960p+1, -0x1.81f6104613342p-57}}},
      {{{0x1.78e514f89c9e6p+1, -0x1.7ea44fbf9ef45p-57}}},
      {{{0x1.7885d4834b0e0p+1, -0x1.7b61df202b878p-57}}},
      {{{0x1.782762cb45cdcp+1, -0x1.782e53f246675p-57}}},
      {{{0x1.77c9bc24182bfp+1, -0x1.75094798a5dcdp-57}}},
      {{{0x1.776cdcfa7e64ep+1, -0x1.71f25721fa51ap-57}}},
      {{{0x1.7710c1d37feaap+1, -0x1.6ee9231f1ce5fp-57}}},
      {{{0x1.76b5674b93d9ap+1, -0x1.6bed4f7b75c86p-57}}},
      {{{0x1.765aca15cf101p+1, -0x1.68fe8357776fbp-57}}},
      {{{0x1.7600e6fb1b67ep+1, -0x1.661c68e50e436p-57}}},
      {{{0x1.75a7bad977988p+1, -0x1.6346ad45e6802p-57}}},
      {{{0x1.754f42a33f504p+1, -0x1.607d006b6c33dp-57}}},
      {{{0x1.74f77b5e7b189p+1, -0x1.5dbf14f86b17fp-57}}},
      {{{0x1.74a0622437a13p+1, -0x1.5b0ca02435d32p-57}}},
      {{{0x1.7449f41fe412dp+1, -0x1.5865599f3dcefp-57}}},
      {{{0x1.73f42e8eb7103p+1, -0x1.55c8fb79064f2p-57}}},
      {{{0x1.739f0ebf1a10ep+1, -0x1.533742075ee03p-57}}},
      {{{0x1.734a92101ac67p+1, -0x1.50afebced27d0p-57}}},
      {{{0x1.72f6b5f0e2417p+1, -0x1.4e32b96c3a00ep-57}}},
      {{{0x1.72a377e0318e7p+1, -0x1.4bbf6d7f61974p-57}}},
      {{{0x1.7250d56be389cp+1, -0x1.4955cc96b1e53p-57}}},
      {{{0x1.71fecc3073a93p+1, -0x1.46f59d1bce9ddp-57}}},
      {{{0x1.71ad59d889813p+1, -0x1.449ea7411d183p-57}}},
      {{{0x1.715c7c1c88ccbp+1, -0x1.4250b4f02652ep-57}}},
      {{{0x1.70bc759bfd837p+1, -0x1.3dcf0ac12da39p-57}}},
      {{{0x1.701ea7750c697p+1, -0x1.396f0dbe328d4p-57}}},
      {{{0x1.6f83013062a09p+1, -0x1.352f44a18334ap-57}}},
      {{{0x1.6ee9730dc9619p+1, -0x1.310e4bfac81e0p-57}}},
      {{{0x1.6e51edf9a0ca2p+1, -0x1.2d0ad49f0acc8p-57}}},
      {{{0x1.6dbc63831a067p+1, -0x1.2923a23aac712p-57}}},
      {{{0x1.6d28c5d320b5cp+1, -0x1.25578a01fb50cp-57}}},
      {{{0x1.6c9707a3e4fcdp+1, -0x1.21a5717d73378p-57}}},
      {{{0x1.6c071c38f91a4p+1, -0x1.1e0c4d6f0786fp-57}}},
      {{{0x1.6b78f757f6929p+1, -0x1.1a8b20ce1db3dp-57}}},
      {{{0x1.6aec8d41a0240p+1, -0x1.1720fbd81eb1ap-57}}},
      {{{0x1.6a61d2ab76b15p+1, -0x1.13ccfb33bdf2dp-57}}},
      {{{0x1.69d8bcb9b8364p+1, -0x1.108e4725464d0p-57}}},
      {{{0x1.695140f9c0a66p+1, -0x1.0d6412d269012p-57}}},
      {{{0x1.68cb555cc54c5p+1, -0x1.0a4d9b9432246p-57}}},
      {{{0x1.6846f032e3e8ap+1, -0x1.074a2855e8439p-57}}},
      {{{0x1.67c408267f60ep+1, -0x1.045908ffbbe8bp-57}}},
      {{{0x1.67429437e4592p+1, -0x1.017995ec4719fp-57}}},
      {{{0x1.66c28bb9308a7p+1, -0x1.fd565ecfeac9dp-58}}},
      {{{0x1.6643e64a78171p+1, -0x1.f7da7a7305d6dp-58}}},
      {{{0x1.65c69bd62481ap+1, -0x1.f27e5c65a8eebp-58}}},
      {{{0x1.654aa48d89460p+1, -0x1.ed40ef92f851cp-58}}},
      {{{0x1.64cff8e5aa65cp+1, -0x1.e8212b6c9c18ep-58}}},
      {{{0x1.6456919431845p+1, -0x1.e31e1336ec158p-58}}},
      {{{0x1.63de678c8e731p+1, -0x1.de36b5611ab9ap-58}}},
      {{{0x1.636773fd404c0p+1, -0x1.d96a2ae872436p-58}}},
      {{{0x1.62f1b04d4470dp+1, -0x1.d4b796c5cc120p-58}}},
      {{{0x1.627d1619a8faap+1, -0x1.d01e25647cae0p-58}}},
      {{{0x1.62099f3340521p+1, -0x1.cb9d0c21ffed1p-58}}},
      {{{0x1.6197459c73d69p+1, -0x1.c73388d5bfd89p-58}}},
      {{{0x1.6126038733a00p+1, -0x1.c2e0e1605ed06p-58}}},
      {{{0x1.60b5d353018c2p+1, -0x1.bea46341f9eb7p-58}}},
      {{{0x1.6046af8b15e98p+1, -0x1.ba7d6336e3f84p-58}}},
      {{{0x1.5fd892e49c31bp+1, -0x1.b66b3cda63d59p-58}}},
      {{{0x1.5f6b783d065ddp+1, -0x1.b26d524f0a438p-58}}},
      {{{0x1.5eff5a98757dep+1, -0x1.ae830bec3bde1p-58}}},
      {{{0x1.5e94352036505p+1, -0x1.aaabd7f093bfap-58}}},
      {{{0x1.5e2a032150aecp+1, -0x1.a6e72a38ca6a3p-58}}},
      {{{0x1.5dc0c00b28b8cp+1, -0x1.a3347bfad3161p-58}}},
      {{{0x1.5d58676e30b7ep+1, -0x1.9f934b84e7772p-58}}},
      {{{0x1.5cf0f4faaac9ep+1, -0x1.9c031c003f7a4p-58}}},
      {{{0x1.5c8a647f796e7p+1, -0x1.9883753737768p-58}}},
      {{{0x1.5c24b1e8fe22cp+1, -0x1.9513e35eabdf7p-58}}},
      {{{0x1.5bbfd9400545ap+1, -0x1.91b3f6e255b33p-58}}},
      {{{0x1.5b5bd6a8be896p+1, -0x1.8e634433f6b9fp-58}}},
      {{{0x1.5af8a661c1454p+1, -0x1.8b21639d28311p-58}}},
      {{{0x1.5a9644c31c038p+1, -0x1.87edf113a1bcfp-58}}},
      {{{0x1.5a34ae3d6eb2ep+1, -0x1.84c88c0fd1795p-58}}},
      {{{0x1.59d3df590eeb6p+1, -0x1.81b0d765a0bf3p-58}}},
      {{{0x1.5973d4b535c06p+1, -0x1.7ea6791f43c0ap-58}}},
      {{{0x1.59148b0736a01p+1, -0x1.7ba91a59f4723p-58}}},
      {{{0x1.58b5ff19becacp+1, -0x1.78b867247b60cp-58}}},
      {{{0x1.58582dcc1cf00p+1, -0x1.75d40e5f6b120p-58}}},
      {{{0x1.57fb1411908a6p+1, -0x1.72fbc19ef4643p-58}}},
      {{{0x1.579eaef0a0949p+1, -0x1.702f350e3c16dp-58}}},
      {{{0x1.5742fb82793bfp+1, -0x1.6d6e1f541b39cp-58}}},
      {{{0x1.56e7f6f250376p+1, -0x1.6ab8397935b43p-58}}},
      {{{0x1.568d9e7ccf702p+1, -0x1.680d3ecf5372ep-58}}},
      {{{0x1.5633ef6f85adbp+1, -0x1.656cecd9ea09ap-58}}},
      {{{0x1.55dae7285cfb0p+1, -0x1.62d70337c5c35p-58}}},
      {{{0x1.55828315167f5p+1, -0x1.604b438dc22bfp-58}}},
      {{{0x1.552ac0b2cb885p+1, -0x1.5dc971728323ep-58}}},
      {{{0x1.54d39d8d7387cp+1, -0x1.5b51525b207adp-58}}},
      {{{0x1.547d173f6ec89p+1, -0x1.58e2ad88b6ed6p-58}}},
      {{{0x1.53d1d7d84c08cp+1, -0x1.5420f84aa477fp-58}}},
      {{{0x1.5328f06042727p+1, -0x1.4f82ad290c6f0p-58}}},
      {{{0x1.52824f863a2e8p+1, -0x1.4b06403f57df9p-58}}},
      {{{0x1.51dde4b9434dfp+1, -0x1.46aa3c898f58fp-58}}},
      {{{0x1.513ba01d8fb18p+1, -0x1.426d4241b700ep-58}}},
      {{{0x1.509b7282353cdp+1, -0x1.3e4e0560a84b9p-58}}},
      {{{0x1.4ffd4d57a7784p+1, -0x1.3a4b4c3ef1c0dp-58}}},
      {{{0x1.4f6122a6d967ap+1, -0x1.3663ee52a7122p-58}}},
      {{{0x1.4ec6e508f9d15p+1, -0x1.3296d30761a35p-58}}},
      {{{0x1.4e2e879fbd7d3p+1, -0x1.2ee2f0adfd26fp-58}}},
      {{{0x1.4d97fe0e2c1cdp+1, -0x1.2b474b81de6f5p-58}}},
      {{{0x1.4d033c71e5970p+1, -0x1.27c2f4c1cd42dp-58}}},
      {{{0x1.4c70375cd661ap+1, -0x1.245509da9ddf8p-58}}},
      {{{0x1.4bdee3cf52677p+1, -0x1.20fcb3a214c7ap-58}}},
      {{{0x1.4b4f37328eba4p+1, -0x1.1db925a098290p-58}}},
      {{{0x1.4ac1275372feap+1, -0x1.1a899d6866602p-58}}},
      {{{0x1.4a34aa5dbc18bp+1, -0x1.176d61f929479p-58}}},
      {{{0x1.49a9b6d76a311p+1, -0x1.1463c32edab00p-58}}},
      {{{0x1.4920439c74a59p+1, -0x1.116c193b07f5bp-58}}},
      {{{0x1.489847dabeef0p+1, -0x1.0e85c42799863p-58}}},
      {{{0x1.4811bb0e49ebdp+1, -0x1.0bb02b62579dap-58}}},
      {{{0x1.478c94fd9d5eap+1, -0x1.08eabd5077dbbp-58}}},
      {{{0x1.4708cdb665c6fp+1, -0x1.0634eee98fc27p-58}}},
      {{{0x1.46865d8a43064p+1, -0x1.038e3b5956f95p-58}}},
      {{{0x1.46053d0bc48c9p+1, -0x1.00f623a7b17c3p-58}}},
      {{{0x1.4585650b90087p+1, -0x1.fcd85ccd0bae0p-59}}},
      {{{0x1.4506ce95afcfep+1, -0x1.f7dfcec9dcb92p-59}}},
      {{{0x1.448972ef06707p+1, -0x1.f301becebc0dbp-59}}},
      {{{0x1.440d4b92e5031p+1, -0x1.ee3d57c8b501cp-59}}},
      {{{0x1.43925230c2104p+1, -0x1.e991cd8ae9a5bp-59}}},
      {{{0x1.431880aa0ef90p+1, -0x1.e4fe5c5862c8cp-59}}},
      {{{0x1.429fd11029feap+1, -0x1.e08248752d2c7p-59}}},
      {{{0x1.42283da26b283p+1, -0x1.dc1cddbe3e4f4p-59}}},
      {{{0x1.41b1c0cc4a629p+1, -0x1.d7cd6f47a6095p-59}}},
      {{{0x1.413c55239d563p+1, -0x1.d39357009c0adp-59}}},
      {{{0x1.40c7f566eb88fp+1, -0x1.cf6df55d01434p-59}}},
      {{{0x1.40549c7bd77b7p+1, -0x1.cb5cb103f5624p-59}}},
      {{{0x1.3fe2456d9b877p+1, -0x1.c75ef68328174p-59}}},
      {{{0x1.3f70eb6b995b4p+1, -0x1.c37438069482fp-59}}},
      {{{0x1.3f0089c7fb00ap+1, -0x1.bf9bed145b86dp-59}}},
      {{{0x1.3e911bf66470ep+1, -0x1.bbd5924c774e4p-59}}},
      {{{0x1.3e229d8ab4c7ap+1, -0x1.b820a92c07a5cp-59}}},
      {{{0x1.3db50a37d6355p+1, -0x1.b47cb7d3fb787p-59}}},
      {{{0x1.3d485dce9be1fp+1, -0x1.b0e948d2e030ap-59}}},
      {{{0x1.3cdc943cacfc5p+1, -0x1.ad65eaf1a3bb8p-59}}},
      {{{0x1.3c71a98b7c3fap+1, -0x1.a9f2310319a39p-59}}},
      {{{0x1.3c0799df4b43bp+1, -0x1.a68db1b6171b2p-59}}},
      {{{0x1.3b9e617638f84p+1, -0x1.a3380769fcf03p-59}}},
      {{{0x1.3b35fca75ab32p+1, -0x1.9ff0d0058944dp-59}}},
      {{{0x1.3ace67e1df45cp+1, -0x1.9cb7accfcd8e1p-59}}},
      {{{0x1.3a679fac3b931p+1, -0x1.998c424b27cf3p-59}}},
      {{{0x1.3a01a0a3602acp+1, -0x1.966e38122047ep-59}}},
      {{{0x1.399c6779f7735p+1, -0x1.935d38b60ee3ep-59}}},
      {{{0x1.3937f0f7abf43p+1, -0x1.9058f19f6da73p-59}}},
      {{{0x1.38d439f87658dp+1, -0x1.8d6112efbf1bap-59}}},
      {{{0x1.38713f6bf2c9cp+1, -0x1.8a754f64f169ep-59}}},
      {{{0x1.380efe54bd3fdp+1, -0x1.87955c3e2851fp-59}}},
      {{{0x1.37ad73c7d47a0p+1, -0x1.84c0f121d99f5p-59}}},
      {{{0x1.374c9cec0343dp+1, -0x1.81f7c80529078p-59}}},
      {{{0x1.36ec76f94fbecp+1, -0x1.7f399d147198cp-59}}},
      {{{0x1.368cff387065cp+1, -0x1.7c862e9cec01bp-59}}},
      {{{0x1.362e330246844p+1, -0x1.79dd3cf762069p-59}}},
      {{{0x1.35d00fbf5de16p+1, -0x1.773e8a73e0754p-59}}},
      {{{0x1.357292e7715f6p+1, -0x1.74a9db4659d06p-59}}},
      {{{0x1.34b982a0a0708p+1, -0x1.6f9da0c28239ep-59}}},
      {{{0x1.3402ef0a2b838p+1, -0x1.6ab6d2300b360p-59}}},
      {{{0x1.334ec5d776621p+1, -0x1.65f3ce46e7e0ap-59}}},
      {{{0x1.329cf58671159p+1, -0x1.61530bd183788p-59}}},
      {{{0x1.31ed6d53fe495p+1, -0x1.5cd317f4d0c31p-59}}},
      {{{0x1.31401d312c2bdp+1, -0x1.5872949d9bb61p-59}}},
      {{{0x1.3094f5b92e1a7p+1, -0x1.5430370f7a5e1p-59}}},
      {{{0x1.2febe828071b9p+1, -0x1.500ac692208a8p-59}}},
      {{{0x1.2f44e651d6b1bp+1, -0x1.4c011b3a33cb4p-59}}},
      {{{0x1.2e9fe29abaef9p+1, -0x1.48121ccb0c74ap-59}}},
      {{{0x1.2dfccfef3bec7p+1, -0x1.443cc1af16150p-59}}},
      {{{0x1.2d5ba1bd35cf7p+1, -0x1.40800e04bf50ap-59}}},
      {{{0x1.2cbc4bed37a34p+1, -0x1.3cdb12be1f7b2p-59}}},
      {{{0x1.2c1ec2dc4e02ap+1, -0x1.394cecd1a86fap-59}}},
      {{{0x1.2b82fb563179ep+1, -0x1.35d4c47a65df6p-59}}},
      {{{0x1.2ae8ea8fd12dcp+1, -0x1.3271cc8671417p-59}}},
      {{{0x1.2a50862232fc9p+1, -0x1.2f2341b263511p-59}}},
      {{{0x1.29b9c405a2e29p+1, -0x1.2be86a10aa1cep-59}}},
      {{{0x1.29249a8d2bef5p+1, -0x1.28c0947bc5840p-59}}},
      {{{0x1.289100625593fp+1, -0x1.25ab181283f9bp-59}}},
      {{{0x1.27feec81207e8p+1, -0x1.22a753bd6ee26p-59}}},
      {{{0x1.276e56343e9b4p+1, -0x1.1fb4adbca91a9p-59}}},
      {{{0x1.26df3511822e7p+1, -0x1.1cd2933d937bcp-59}}},
      {{{0x1.265180f6804b2p+1, -0x1.1a0077f79ab69p-59}}},
      {{{0x1.25c532056336ap+1, -0x1.173dd5cf9fd06p-59}}},
      {{{0x1.253a40a1e98cep+1, -0x1.148a2c8179226p-59}}},
      {{{0x1.24b0a56e8f368p+1, -0x1.11e5014f1510dp-59}}},
      {{{0x1.24285949dd7c6p+1, -0x1.0f4ddeb4d1ecbp-59}}},
      {{{0x1.23a1554bdfb6cp+1, -0x1.0cc45422a7b40p-59}}},
      {{{0x1.231b92c3ba461p+1, -0x1.0a47f5b9c8c49p-59}}},
      {{{0x1.22970b3561aeep+1, -0x1.07d85c0e662c0p-59}}},
      {{{0x1.2213b8576fdbap+1, -0x1.057523ed4b210p-59}}},
      {{{0x1.2191941115a8ap+1, -0x1.031dee2509723p-59}}},
      {{{0x1.2110987827040p+1, -0x1.00d25f527664ap-59}}},
      {{{0x1.2090bfcf4006dp+1, -0x1.fd243f60794cap-60}}},
      {{{0x1.20120484018c3p+1, -0x1.f8b9b5d2995c7p-60}}},
      {{{0x1.1f94612d63e28p+1, -0x1.f4647fdbf25bap-60}}},
      {{{0x1.1f17d08a1e4d7p+1, -0x1.f024019722411p-60}}},
      {{{0x1.1e9c4d7f2224bp+1, -0x1.ebf7a50c99367p-60}}},
      {{{0x1.1e21d316286fdp+1, -0x1.e7ded9eac97efp-60}}},
      {{{0x1.1da85c7c50f2bp+1, -0x1.e3d91542646d3p-60}}},
      {{{0x1.1d2fe500d1b0dp+1, -0x1.dfe5d14660a6ap-60}}},
      {{{0x1.1cb86813b5fbfp+1, -0x1.dc048d0f8af8dp-60}}},
      {{{0x1.1c41e144ac338p+1, -0x1.d834cc63679fep-60}}},
      {{{0x1.1bcc4c41e1675p+1, -0x1.d476177e2e172p-60}}},
      {{{0x1.1b57a4d6ea1d5p+1, -0x1.d0c7fadfad6f3p-60}}},
      {{{0x1.1ae3e6ebb785dp+1, -0x1.cd2a071aeab7ap-60}}},
      {{{0x1.1a710e839875ap+1, -0x1.c99bd0a84e538p-60}}},
      {{{0x1.19ff17bc45871p+1, -0x1.c61cefba3816ep-60}}},
      {{{0x1.198dfeccf7cd3p+1, -0x1.c2ad0013d4d66p-60}}},
      {{{0x1.191dc005898ccp+1, -0x1.bf4ba0e212a3ap-60}}},
      {{{0x1.18ae57cda0782p+1, -0x1.bbf874969352bp-60}}},
      {{{0x1.183fc2a3e0f19p+1, -0x1.b8b320c47f15ap-60}}},
      {{{0x1.17d1fd1d29e01p+1, -0x1.b57b4dff1b02dp-60}}},
      {{{0x1.176503e3d8a89p+1, -0x1.b250a7ba093aap-60}}},
      {{{0x1.16f8d3b714e4ep+1, -0x1.af32dc2b1a1edp-60}}},
      {{{0x1.168d696a23760p+1, -0x1.ac219c2d97a71p-60}}},
      {{{0x1.1622c1e3c0977p+1, -0x1.a91c9b26f55fbp-60}}},
      {{{0x1.15b8da1d809b0p+1, -0x1.a6238eecd0fd6p-60}}},
      {{{0x1.154faf2336fd5p+1, -0x1.a3362fac30bc5p-60}}},
      {{{0x1.14e73e1263844p+1, -0x1.a05437d1edf03p-60}}},
      {{{0x1.147f8419a51f3p+1, -0x1.9d7d63f43b47ap-60}}},
      {{{0x1.14187e783243bp+1, -0x1.9ab172bd374afp-60}}},
      {{{0x1.13b22a7d5685ep+1, -0x1.97f024d67c953p-60}}},
      {{{0x1.12e78d0610917p+1, -0x1.928c7f299f1c7p-60}}},
      {{{0x1.121f975dadd88p+1, -0x1.8d509d61099c5p-60}}},
      {{{0x1.115a3611dd0f4p+1, -0x1.883ac5604f26ap-60}}},
      {{{0x1.10975686e9e10p+1, -0x1.8349567f171bcp-60}}},
      {{{0x1.0fd6e6eb78beap+1, -0x1.7e7ac7b89ff4ap-60}}},
      {{{0x1.0f18d62d20ed5p+1, -0x1.79cda6028cb6ap-60}}},
      {{{0x1.0e5d13edd22aep+1, -0x1.754092c7282e2p-60}}},
      {{{0x1.0da39079f50abp+1, -0x1.70d2427fb5069p-60}}},
      {{{0x1.0cec3cbf36cb8p+1, -0x1.6c817b6bc09b6p-60}}},
      {{{0x1.0c370a43f2d58p+1, -0x1.684d1462c1b31p-60}}},
      {{{0x1.0b83eb1f2d58cp+1, -0x1.6433f3bd95c20p-60}}},
      {{{0x1.0ad2d1f113aaap+1, -0x1.60350e55b01cap-60}}},
      {{{0x1.0a23b1dbf8086p+1, -0x1.5c4f669807c92p-60}}},
      {{{0x1.09767e7dbf517p+1, -0x1.58820baa035cap-60}}},
      {{{0x1.08cb2be9b8218p+1, -0x1.54cc189ecf4c5p-60}}},
      {{{0x1.0821aea2d370ep+1, -0x1.512cb3bbb3169p-60}}},
      {{{0x1.0779fb9637901p+1, -0x1.4da30dca1d399p-60}}},
      {{{0x1.06d4081626edap+1, -0x1.4a2e61763d9f5p-60}}},
      {{{0x1.062fc9d534a41p+1, -0x1.46cdf2b922725p-60}}},
      {{{0x1.058d36e1c14b1p+1, -0x1.43810e4d64951p-60}}},
      {{{0x1.04ec45a1bafdep+1, -0x1.4047092d8799ep-60}}},
      {{{0x1.044cecce9bedbp+1, -0x1.3d1f401b455e6p-60}}},
      {{{0x1.03af2371a33aap+1, -0x1.3a09172f0fa2dp-60}}},
      {{{0x1.0312e0e044205p+1, -0x1.3703f96f224f1p-60}}},
      {{{0x1.02781cb8c7d57p+1, -0x1.340f586d8fcefp-60}}},
      {{{0x1.01decedf1ec30p+1, -0x1.312aabecbe301p-60}}},
      {{{0x1.0146ef79ddfb9p+1, -0x1.2e557189d7a17p-60}}},
      {{{0x1.00b076ef66154p+1, -0x1.2b8f2c6cbbbf2p-60}}},
      {{{0x1.001b5de330c0dp+1, -0x1.28d764fd08d7ep-60}}},
      {{{0x1.ff0f3a6685556p+0, -0x1.262da89bdd307p-60}}},
      {{{0x1.fdea5beb7ebefp+0, -0x1.23918961f8481p-60}}},
      {{{0x1.fcc812ed3a31cp+0, -0x1.21029de1eb64ap-60}}},
      {{{0x1.fba8526aecfc7p+0, -0x1.1e8080ee0f45ap-60}}},
      {{{0x1.fa8b0dc6f10e1p+0, -0x1.1c0ad161fad91p-60}}},
      {{{0x1.f97038c2d59e7p+0, -0x1.19a131ef3c427p-60}}},
      {{{0x1.f857c77ba1948p+0, -0x1.174348ed1a7acp-60}}},
      {{{0x1.f741ae6644bd2p+0, -0x1.14f0c02b2a57ap-60}}},
      {{{0x1.f62de24c35182p+0, -0x1.12a944c685e7bp-60}}},
      {{{0x1.f51c584835aefp+0, -0x1.106c870178dabp-60}}},
      {{{0x1.f40d05c344970p+0, -0x1.0e3a3a1d781c4p-60}}},
      {{{0x1.f2ffe071ade64p+0, -0x1.0c1214373df25p-60}}},
      {{{0x1.f1f4de504188dp+0, -0x1.09f3ce24e6d28p-60}}},
      {{{0x1.f0ebf5a1aa073p+0, -0x1.07df2355edc93p-60}}},
      {{{0x1.efe51cebe26d8p+0, -0x1.05d3d1b4e9bafp-60}}},
      {{{0x1.eee04af5c9a04p+0, -0x1.03d1998aef040p-60}}},
      {{{0x1.eddd76c4d1894p+0, -0x1.01d83d647b06cp-60}}},
      {{{0x1.ecdc979ac89dep+0, -0x1.ffcf03efa2397p-61}}},
      {{{0x1.ebdda4f3bc590p+0, -0x1.fbfe5c1964350p-61}}},
      {{{0x1.eae09683f359dp+0, -0x1.f83e14cab25f0p-61}}},
      {{{0x1.e9e56435fdeaap+0, -0x1.f48dc35154c89p-61}}},
      {{{0x1.e8ec0628dbc85p+0, -0x1.f0ed009b00ab4p-61}}},
      {{{0x1.e7f474ae3613dp+0, -0x1.ed5b690e10190p-61}}},
      {{{0x1.e6fea848ac674p+0, -0x1.e9d89c6435f58p-61}}},
      {{{0x1.e60a99aa34180p+0, -0x1.e6643d8710702p-61}}},
      {{{0x1.e51841b288be6p+0, -0x1.e2fdf26e7e2cdp-61}}},
      {{{0x1.e427996dad26ap+0, -0x1.dfa564009c257p-61}}},
      {{{0x1.e3389a127bdedp+0, -0x1.dc5a3df353faep-61}}},
      {{{0x1.e24b3d01469dbp+0, -0x1.d91c2eaf64043p-61}}},
      {{{0x1.e15f7bc283cb4p+0, -0x1.d5eae734cbdefp-61}}},
      {{{0x1.e0755005897f0p+0, -0x1.d2c61b00899e6p-61}}},
      {{{0x1.df8cb39f554e5p+0, -0x1.cfad7ff394fa1p-61}}},
      {{{0x1.dea5a08960523p+0, -0x1.cca0ce3b07096p-61}}},
      {{{0x1.ddc010e07ed0ep+0, -0x1.c99fc0395e2cbp-61}}},
      {{{0x1.dcdbfee3cb022p+0, -0x1.c6aa1270cecb9p-61}}},
      {{{0x1.db183d907d52cp+0, -0x1.c0dfd3b7281a9p-61}}},
      {{{0x1.d95a310f2482dp+0, -0x1.bb401d9ed029ep-61}}},
      {{{0x1.d7a1afc517b05p+0, -0x1.b5c918e54b2ddp-61}}},
      {{{0x1.d5ee91e13cc85p+0, -0x1.b079095994013p-61}}},
      {{{0x1.d440b141f1439p+0, -0x1.ab4e4bef043d8p-61}}},
      {{{0x1.d297e95ccacb4p+0, -0x1.a64754f9e3b54p-61}}},
      {{{0x1.d0f417280830cp+0, -0x1.a162ae9190a19p-61}}},
      {{{0x1.cf5519058ef64p+0, -0x1.9c9ef714a40e0p-61}}},
      {{{0x1.cdbaceaf55101p+0, -0x1.97fadfcbda528p-61}}},
      {{{0x1.cc25192519917p+0, -0x1.93752ba8df9bfp-61}}},
      {{{0x1.ca93da9b51b07p+0, -0x1.8f0cae1e6e341p-61}}},
      {{{0x1.c906f66b31fa7p+0, -0x1.8ac04a0f70cecp-61}}},
      {{{0x1.c77e5103bdc3cp+0, -0x1.868ef0d317c4fp-61}}},
      {{{0x1.c5f9cfdbc8d01p+0, -0x1.8277a14c05d86p-61}}},
      {{{0x1.c4795964d8f70p+0, -0x1.7e796710e8bf5p-61}}},
      {{{0x1.c2fcd4fed71c1p+0, -0x1.7a9359a4fc0b0p-61}}},
      {{{0x1.c1842aec80411p+0, -0x1.76c49bbf1aa6fp-61}}},
      {{{0x1.c00f444888c3dp+0, -0x1.730c5a9e24c0dp-61}}},
      {{{0x1.be9e0afb65039p+0, -0x1.6f69cd699ddf1p-61}}},
      {{{0x1.bd3069b1abb85p+0, -0x1.6bdc349d81b6ap-61}}},
      {{{0x1.bbc64bd3073c2p+0, -0x1.6862d98066463p-61}}},
      {{{0x1.ba5f9d79abe51p+0, -0x1.64fd0da3173d8p-61}}},
      {{{0x1.b8fc4b6a4a57dp+0, -0x1.61aa2a68e9fd8p-61}}},
      {{{0x1.b79c430c75743p+0, -0x1.5e6990981ad4bp-61}}},
      {{{0x1.b63f726374227p+0, -0x1.5b3aa7f193b16p-61}}},
      {{{0x1.b4e5c80777e2ep+0, -0x1.581cdecf8a933p-61}}},
      {{{0x1.b38f331f318acp+0, -0x1.550fa9ca72ad5p-61}}},
      {{{0x1.b23ba359be1a0p+0, -0x1.52128363c6a0ep-61}}},
      {{{0x1.b0eb08e8e608bp+0, -0x1.4f24ebb63c8dcp-61}}},
      {{{0x1.af9d547ba9d6cp+0, -0x1.4c46682afe156p-61}}},
      {{{0x1.ae5277391708bp+0, -0x1.4976833386e9cp-61}}},
      {{{0x1.ad0a62bb61166p+0, -0x1.46b4cc07d433bp-61}}},
      {{{0x1.abc5090b3a234p+0, -0x1.4400d668961b8p-61}}},
      {{{0x1.aa825c9b67a26p+0, -0x1.415a3a651b170p-61}}},
      {{{0x1.a94250448f4e2p+0, -0x1.3ec09424b26c2p-61}}},
      {{{0x1.a804d741391b8p+0, -0x1.3c3383b34898ap-61}}},
      {{{0x1.a6c9e52a030c2p+0, -0x1.39b2acd1051edp-61}}},
      {{{0x1.a5916df203f72p+0, -0x1.373db6c4b597fp-61}}},
      {{{0x1.a45b65e35a94ep+0, -0x1.34d44c30d5ef7p-61}}},
      {{{0x1.a327c19be646cp+0, -0x1.32761aeb09514p-61}}},
      {{{0x1.a1f6760a273e2p+0, -0x1.3022d3d5dab10p-61}}},
      {{{0x1.a0c7786a43cfep+0, -0x1.2dda2abc9edf6p-61}}},
      {{{0x1.9f9abe4330e38p+0, -0x1.2b9bd63154f48p-61}}},
      {{{0x1.9e703d63fb8fep+0, -0x1.29678f6c646a2p-61}}},
      {{{0x1.9d47ebe13218bp+0, -0x1.273d122e1a9e7p-61}}},
      {{{0x1.9c21c0126a999p+0, -0x1.251c1ca1cba67p-61}}},
      {{{0x1.9afdb08fe5ca7p+0, -0x1.23046f427c57dp-61}}},
      {{{0x1.99dbb4304c5eap+0, -0x1.20f5ccc0fd488p-61}}},
      {{{0x1.98bbc206859adp+0, -0x1.1eeff9eb6036cp-61}}},
      {{{0x1.979dd15fa5d08p+0, -0x1.1cf2bd95b2db8p-61}}},
      {{{0x1.9681d9c0f3846p+0, -0x1.1afde083eb9b9p-61}}},
      {{{0x1.9567d2e60216dp+0, -0x1.19112d54f5e0fp-61}}},
      {{{0x1.944fb4bee0d74p+0, -0x1.172c706ecd208p-61}}},
      {{{0x1.9339776e5d7bcp+0, -0x1.154f77eb96b4ap-61}}},
      {{{0x1.9225134859057p+0, -0x1.137a1387abc11p-61}}},
      {{{0x1.911280d02e293p+0, -0x1.11ac149085512p-61}}},
      {{{0x1.9001b8b728606p+0, -0x1.0fe54dd47dc47p-61}}},
      {{{0x1.8ef2b3db0ad1fp+0, -0x1.0e2593935b785p-61}}},
      {{{0x1.8de56b44a6523p+0, -0x1.0c6cbb6f99604p-61}}},
      {{{0x1.8cd9d8267dbe3p+0, -0x1.0aba9c6062fa3p-61}}},
      {{{0x1.8bcff3db78069p+0, -0x1.090f0ea439b53p-61}}},
      {{{0x1.8ac7b7e59f43ap+0, -0x1.0769ebb43a80ep-61}}},
      {{{0x1.89c11decec37ap+0, -0x1.05cb0e37fad0bp-61}}},
      {{{0x1.88bc1fbe1dabep+0, -0x1.043251f9f4e6fp-61}}},
      {{{0x1.86b6dea262316p+0, -0x1.0112b1cf2f4c7p-61}}},
      {{{0x1.84b7c5ae8b331p+0, -0x1.fc13fd54494cfp-62}}},
      {{{0x1.82bea807fb388p+0, -0x1.f62e773c7b465p-62}}},
      {{{0x1.80cb5abf42f6ep+0, -0x1.f072f47808314p-62}}},
      {{{0x1.7eddb4b4325a8p+0, -0x1.eadfb3137831bp-62}}},
      {{{0x1.7cf58e7be1c68p+0, -0x1.e5730a2468276p-62}}},
      {{{0x1.7b12c248894ebp+0, -0x1.e02b680f459b1p-62}}},
      {{{0x1.79352bd2ffc71p+0, -0x1.db0750f14d6abp-62}}},
      {{{0x1.775ca845bf254p+0, -0x1.d6055d2b5f00ep-62}}},
      {{{0x1.758916294eeeep+0, -0x1.d124380a93c16p-62}}},
      {{{0x1.73ba5551f855dp+0, -0x1.cc629e8bdd058p-62}}},
      {{{0x1.71f046ceaa3c1p+0, -0x1.c7bf5e383409ep-62}}},
      {{{0x1.702accd8f5ac3p+0, -0x1.c339541727bb7p-62}}},
      {{{0x1.6e69cac60d6a5p+0, -0x1.becf6bb5cd833p-62}}},
      {{{0x1.6cad24f8b5230p+0, -0x1.ba809e404ceadp-62}}},
      {{{0x1.6af4c0d40e6e1p+0, -0x1.b64bf1ac6b0cep-62}}},
      {{{0x1.694084af33623p+0, -0x1.b23077f3a2e01p-62}}},
      {{{0x1.679057c98fd67p+0, -0x1.ae2d4e5b7b347p-62}}},
      {{{0x1.65e4223febaf4p+0, -0x1.aa419ccaeb25ep-62}}},
      {{{0x1.643bcd0219b2ep+0, -0x1.a66c952bba505p-62}}},
      {{{0x1.629741c93f684p+0, -0x1.a2ad72d6e3a21p-62}}},
      {{{0x1.60f66b0eab71cp+0, -0x1.9f037a0b188cap-62}}},
      {{{0x1.5f59340330aa3p+0, -0x1.9b6df76c96e5ep-62}}},
      {{{0x1.5dbf8886fd11cp+0, -0x1.97ec3f8d96441p-62}}},
      {{{0x1.5c295521e449ap+0, -0x1.947dae7ea240fp-62}}},
      {{{0x1.5a9686fc16002p+0, -0x1.9121a766460b1p-62}}},
      {{{0x1.59070bd739446p+0, -0x1.8dd7941f7b30bp-62}}},
      {{{0x1.577ad207e6402p+0, -0x1.8a9ee4de59c50p-62}}},
      {{{0x1.55f1c86f7852ep+0, -0x1.87770fda93096p-62}}},
      {{{0x1.546bde7632facp+0, -0x1.845f90ff49c3fp-62}}},
      {{{0x1.52e90405b4600p+0, -0x1.8157e99fe478ap-62}}},
      {{{0x1.51692983b0b7dp+0, -0x1.7e5fa0317df37p-62}}},
      {{{0x1.4fec3fccf20b1p+0, -0x1.7b764008a0079p-62}}},
      {{{0x1.4e723830983d6p+0, -0x1.789b591afb2e9p-62}}},
      {{{0x1.4cfb046b957c2p+0, -0x1.75ce7fc4d3e1ap-62}}},
      {{{0x1.4b8696a46380dp+0, -0x1.730f4c91e4239p-62}}},
      {{{0x1.4a14e166ee511p+0, -0x1.705d5c0974d4fp-62}}},
      {{{0x1.48a5d7a0b160fp+0, -0x1.6db84e7d7718cp-62}}},
      {{{0x1.47396c9d04314p+0, -0x1.6b1fc7dc6a56fp-62}}},
      {{{0x1.45cf940193b5ap+0, -0x1.68936f85df524p-62}}},
      {{{0x1.446841cb05fbap+0, -0x1.6612f0216c5bcp-62}}},
      {{{0x1.43036a49c5b5bp+0, -0x1.639df777e9f43p-62}}},
      {{{0x1.41a1021ef3755p+0, -0x1.6134364ed22d3p-62}}},
      {{{0x1.4040fe397a838p+0, -0x1.5ed560459fddap-62}}},
      {{{0x1.3ee353d34766fp+0, -0x1.5c812bb50d45bp-62}}},
      {{{0x1.3d87f86e9e48fp+0, -0x1.5a37519014103p-62}}},
      {{{0x1.3c2ee1d38f858p+0, -0x1.57f78d4692c60p-62}}},
      {{{0x1.3ad8060d88cdbp+0, -0x1.55c19ca97dbd8p-62}}},
      {{{0x1.39835b69015ddp+0, -0x1.53953fd083635p-62}}},
      {{{0x1.3830d8713fdecp+0, -0x1.517239010d631p-62}}},
      {{{0x1.36e073ee38a0dp+0, -0x1.4f584c9689c4dp-62}}},
      {{{0x1.359224e282f18p+0, -0x1.4d4740ebe87edp-62}}},
      {{{0x1.3445e28964613p+0, -0x1.4b3ede463b4c7p-62}}},
      {{{0x1.32fba454f0de8p+0, -0x1.493eeec066d38p-62}}},
      {{{0x1.31b361ec3e9f8p+0, -0x1.47473e37d5415p-62}}},
      {{{0x1.306d1329acdcbp+0, -0x1.45579a3a1b931p-62}}},
      {{{0x1.2f28b0193c73dp+0, -0x1.436fd1f383b49p-62}}},
      {{{0x1.2de630f6f9938p+0, -0x1.418fb61e6e873p-62}}},
      {{{0x1.2ca58e2d759d9p+0, -0x1.3fb718f381b4bp-62}}},
      {{{0x1.2b66c054507b2p+0, -0x1.3de5ce1a95f9dp-62}}},
      {{{0x1.2a29c02ed0a5cp+0, -0x1.3c1baa9c5b49cp-62}}},
      {{{0x1.28ee86aa89368p+0, -0x1.3a5884d4a8d70p-62}}},
      {{{0x1.27b50cde0d525p+0, -0x1.389c34656facfp-62}}},
      {{{0x1.267d4c07b0567p+0, -0x1.36e6922a47178p-62}}},
      {{{0x1.2412daf6374b1p+0, -0x1.338ec19801ebfp-62}}},
      {{{0x1.21af0057305cap+0, -0x1.304ff0c541631p-62}}},
      {{{0x1.1f518b3f51872p+0, -0x1.2d290e30e5d94p-62}}},
      {{{0x1.1cfa4cd68023fp+0, -0x1.2a1917fb533a0p-62}}},
      {{{0x1.1aa91839ad8dap+0, -0x1.271f1acaf56d7p-62}}},
      {{{0x1.185dc25ed274dp+0, -0x1.243a30c8a23dbp-62}}},
      {{{0x1.161821fadb87fp+0, -0x1.216980b18747fp-62}}},
      {{{0x1.13d80f695e703p+0, -0x1.1eac3cfc93aa9p-62}}},
      {{{0x1.119d6495f20cap+0, -0x1.1c01a31186497p-62}}},
      {{{0x1.0f67fce7084ebp+0, -0x1.1968fa8ffbce3p-62}}},
      {{{0x1.0d37b52a2b37dp+0, -0x1.16e194a503d94p-62}}},
      {{{0x1.0b0c6b8181422p+0, -0x1.146acb6debfd1p-62}}},
      {{{0x1.08e5ff527ffc2p+0, -0x1.1204016711b65p-62}}},
      {{{0x1.06c45135b5decp+0, -0x1.0faca0e5ab3bfp-62}}},
      {{{0x1.04a742e79668dp+0, -0x1.0d641b9b9238bp-62}}},
      {{{0x1.028eb73a355dap+0, -0x1.0b29ea2433aa2p-62}}},
      {{{0x1.007a9207dfa5ap+0, -0x1.08fd8b99dda97p-62}}},
      {{{0x1.fcd5704d039b0p-1, -0x1.06de8532b70ffp-62}}},
      {{{0x1.f8be1eb79aeacp-1, -0x1.04cc61e4be0bap-62}}},
      {{{0x1.f4aefca4206f7p-1, -0x1.02c6b2103a06ep-62}}},
      {{{0x1.f0a7d91b5f540p-1, -0x1.00cd0b301aff1p-62}}},
      {{{0x1.eca884c67e2f1p-1, -0x1.fdbe0f1f995aep-63}}},
      {{{0x1.e8b0d1dc48fdfp-1, -0x1.f9f88c0c1de3bp-63}}},
      {{{0x1.e4c0940f865dap-1, -0x1.f648d368ddaf6p-63}}},
      {{{0x1.e0d7a07e46378p-1, -0x1.f2ae339608fa2p-63}}},
      {{{0x1.dcf5cda2197abp-1, -0x1.ef2802a0445c3p-63}}},
      {{{0x1.d91af34123b60p-1, -0x1.ebb59dd750937p-63}}},
      {{{0x1.d546ea5ff88edp-1, -0x1.e856696b7026bp-63}}},
      {{{0x1.d1798d34381a4p-1, -0x1.e509d0110b055p-63}}},
      {{{0x1.cdb2b717de135p-1, -0x1.e1cf42aa1b030p-63}}},
      {{{0x1.c9f2447d38c99p-1, -0x1.dea637f4f5ca8p-63}}},
      {{{0x1.c63812e37d718p-1, -0x1.db8e2c4011b5bp-63}}},
      {{{0x1.c28400cbf03bfp-1, -0x1.d886a1226b011p-63}}},
      {{{0x1.bed5edaf97492p-1, -0x1.d58f1d3836176p-63}}},
      {{{0x1.bb2db9f5702a3p-1, -0x1.d2a72be39259cp-63}}},
      {{{0x1.b78b46e920380p-1, -0x1.cfce5d10f6d0dp-63}}},
      {{{0x1.b3ee76b2188d2p-1, -0x1.cd0444ff17b98p-63}}},
      {{{0x1.b0572c4b26eeap-1, -0x1.ca487c0a08e6bp-63}}},
      {{{0x1.acc54b7a6d619p-1, -0x1.c79a9e79658c3p-63}}},
      {{{0x1.a938b8c9ba966p-1, -0x1.c4fa4c514a3a7p-63}}},
      {{{0x1.a5b1597f3db65p-1, -0x1.c2672925f1ac2p-63}}},
      {{{0x1.a22f139690790p-1, -0x1.bfe0dbf1c88eap-63}}},
      {{{0x1.9eb1cdba12bd4p-1, -0x1.bd670eedcfa87p-63}}},
      {{{0x1.9b396f3c932f8p-1, -0x1.baf96f6c26b8dp-63}}},
      {{{0x1.97c5e01340ce8p-1, -0x1.b897adb49d26ap-63}}},
      {{{0x1.945708cfe1645p-1, -0x1.b6417ce32812cp-63}}},
      {{{0x1.90ecd29b49471p-1, -0x1.b3f692c81fb3cp-63}}},
      {{{0x1.8d87273010eeep-1, -0x1.b1b6a7ca27fc9p-63}}},
      {{{0x1.8a25f0d585259p-1, -0x1.af8176c9aa858p-63}}},
      {{{0x1.86c91a5acec53p-1, -0x1.ad56bd05c97c9p-63}}},
      {{{0x1.83708f124f2abp-1, -0x1.ab363a02b50a5p-63}}},
      {{{0x1.801c3acd2ead3p-1, -0x1.a91faf714e22dp-63}}},
      {{{0x1.7ccc09d71a926p-1, -0x1.a712e11803241p-63}}},
      {{{0x1.797fe8f2301f7p-1, -0x1.a50f94bcd3f47p-63}}},
      {{{0x1.7637c55312887p-1, -0x1.a31592106c88dp-63}}},
      {{{0x1.72f38c9d29a1ap-1, -0x1.a124a29a45db1p-63}}},
      {{{0x1.6fb32cdf07556p-1, -0x1.9f3c91a5be634p-63}}},
      {{{0x1.6c76948ef1fc6p-1, -0x1.9d5d2c301c1ccp-63}}},
      {{{0x1.693db28791d47p-1, -0x1.9b8640d76b070p-63}}},
      {{{0x1.66087604bfe6ep-1, -0x1.99b79fca2be54p-63}}},
      {{{0x1.62d6cea074cbcp-1, -0x1.97f11ab7c7c5ep-63}}},
      {{{0x1.5fa8ac4fd5c9bp-1, -0x1.963284c1bd93ep-63}}},
      {{{0x1.5c7dff605ee92p-1, -0x1.947bb26d7f9cbp-63}}},
      {{{0x1.5956b87528a49p-1, -0x1.92cc7996f7971p-63}}},
      {{{0x1.531220d447709p-1, -0x1.8f8432366470ep-63}}},
      {{{0x1.4cda70d4dbf64p-1, -0x1.8c587665fa643p-63}}},
      {{{0x1.46af389a2f5b1p-1, -0x1.8948205595fb5p-63}}},
      {{{0x1.40900cbc2beb4p-1, -0x1.86521b4f5123dp-63}}},
      {{{0x1.3a7c860563298p-1, -0x1.83756284899fcp-63}}},
      {{{0x1.34744135ab273p-1, -0x1.80b0fff4c538ap-63}}},
      {{{0x1.2e76dec8f0c94p-1, -0x1.7e040b6bf253fp-63}}},
      {{{0x1.288402c1e614fp-1, -0x1.7b6da995c9d3ep-63}}},
      {{{0x1.229b54783c0c1p-1, -0x1.78ed0b2454eb3p-63}}},
      {{{0x1.1cbc7e6a1f29dp-1, -0x1.76816c07cfdcfp-63}}},
      {{{0x1.16e72e10b447dp-1, -0x1.742a12b652836p-63}}},
      {{{0x1.111b13b759bcap-1, -0x1.71e64f81d1c17p-63}}},
      {{{0x1.0b57e25575e9dp-1, -0x1.6fb57bfb32699p-63}}},
      {{{0x1.059d4f6aa14b8p-1, -0x1.6d96fa6147498p-63}}},
      {{{0x1.ffd625b9fcee7p-2, -0x1.6b8a351ab174ep-63}}},
      {{{0x1.f481cdb32cce8p-2, -0x1.698e9e39b40f5p-63}}},
      {{{0x1.e93d0f6d25f47p-2, -0x1.67a3af09241d9p-63}}},
      {{{0x1.de0767ae69872p-2, -0x1.65c8e7a1b1aa4p-63}}},
      {{{0x1.d2e05722c859bp-2, -0x1.63fdce86da124p-63}}},
      {{{0x1.c7c7622981108p-2, -0x1.6241f04ae3e37p-63}}},
      {{{0x1.bcbc10a624285p-2, -0x1.6094df395391fp-63}}},
      {{{0x1.b1bdedd40c2e2p-2, -0x1.5ef6330755971p-63}}},
      {{{0x1.a6cc881c3c627p-2, -0x1.5d658889a6868p-63}}},
      {{{0x1.9be770ed7b91fp-2, -0x1.5be2816f8c63cp-63}}},
      {{{0x1.910e3c96842b7p-2, -0x1.5a6cc4027e344p-63}}},
      {{{0x1.8640822225901p-2, -0x1.5903faea1f82fp-63}}},
      {{{0x1.7b7ddb35354c5p-2, -0x1.57a7d4f43d6e2p-63}}},
      {{{0x1.70c5e3ee31607p-2, -0x1.565804e081f58p-63}}},
      {{{0x1.66183ac676fc4p-2, -0x1.5514412f98b40p-63}}},
      {{{0x1.5b748074f3236p-2, -0x1.53dc43f586043p-63}}},
      {{{0x1.50da57d23490fp-2, -0x1.52afcaaef6de3p-63}}},
      {{{0x1.464965bdc7eafp-2, -0x1.518e9619548b5p-63}}},
      {{{0x1.3bc15104c8ebfp-2, -0x1.50786a0d6bacfp-63}}},
      {{{0x1.3141c249949c9p-2, -0x1.4f6d0d5c7a100p-63}}},
      {{{0x1.26ca63ec8a0d5p-2, -0x1.4e6c49af7a66cp-63}}},
      {{{0x1.1c5ae1f5c8389p-2, -0x1.4d75eb688853ep-63}}},
      {{{0x1.11f2e9ffd8d7ap-2, -0x1.4c89c1863a37cp-63}}},
      {{{0x1.07922b2338fcep-2, -0x1.4ba79d88d0f65p-63}}},
      {{{0x1.fa70abc56274dp-3, -0x1.4acf535920745p-63}}},
      {{{0x1.e5ca3830dff7fp-3, -0x1.4a00b93115dd9p-63}}},
      {{{0x1.d13061c7b316fp-3, -0x1.493ba785c2e9dp-63}}},
      {{{0x1.bca2913003e72p-3, -0x1.487ff8f2d74aap-63}}},
      {{{0x1.a82031558b4a5p-3, -0x1.47cd8a27733afp-63}}},
      {{{0x1.93a8af48ecc98p-3, -0x1.472439d43fd56p-63}}},
      {{{0x1.7f3b7a202533fp-3, -0x1.4683e89abb5dbp-63}}},
      {{{0x1.6ad802d7fb488p-3, -0x1.45ec78fda9167p-63}}},
      {{{0x1.567dbc3660aa1p-3, -0x1.455dcf52958e0p-63}}},
      {{{0x1.422c1aadb2493p-3, -0x1.44d7d1b461854p-63}}},
      {{{0x1.2de29440c83fdp-3, -0x1.445a67f6c6b62p-63}}},
      {{{0x1.19a0a067c5e03p-3, -0x1.43e57b9acace6p-63}}},
      {{{0x1.0565b7f59b6a1p-3, -0x1.4378f7c415f00p-63}}},
      {{{0x1.e262a9fc56fbap-4, -0x1.4314c92f22f43p-63}}},
      {{{0x1.ba05e57a0df13p-4, -0x1.42b8de28408d4p-63}}},
      {{{0x1.91b41af964dc7p-4, -0x1.426526835b319p-63}}},
      {{{0x1.696c44fcd1de6p-4, -0x1.4219939488806p-63}}},
      {{{0x1.412d5fc4a071ap-4, -0x1.41d618294d8a3p-63}}},
      {{{0x1.18f6692025a3bp-4, -0x1.419aa8829a15fp-63}}},
      {{{0x1.e18cc07f53b75p-5, -0x1.41673a4f73a51p-63}}},
      {{{0x1.91388b0de5073p-5, -0x1.413bc4a84b98cp-63}}},
      {{{0x1.40ee34c0ace26p-5, -0x1.4118400afc72bp-63}}},
      {{{0x1.e1578441218c3p-6, -0x1.40fca6576ac2ap-63}}},
      {{{0x1.40de72250d347p-6, -0x1.40e8f2ccc6debp-63}}},
      {{{0x1.40da82002404bp-7, -0x1.40dd22076d118p-63}}},
      {{{0x1.40d931ff62706p-55, -0x1.40d931ff62706p-63}}},
      {{{0x1.14937496fd6f8p+2, -0x1.bcd98489864f7p-50}}},
      {{{0x1.145c40c1b9d06p+2, -0x1.b66c0228feb29p-50}}},
      {{{0x1.1425d795791b1p+2, -0x1.b02e985525aa2p-50}}},
      {{{0x1.13f03330ff0fcp+2, -0x1.aa1f2f0ae0b67p-50}}},
      {{{0x1.13bb4df41d581p+2, -0x1.a43bcd0d6f16cp-50}}},
      {{{0x1.1387227bfe280p+2, -0x1.9e8295b7e2f28p-50}}},
      {{{0x1.1353ab9fb1b45p+2, -0x1.98f1c6fd83cbcp-50}}},
      {{{0x1.1320e46cf8eb1p+2, -0x1.9387b79490a70p-50}}},
      {{{0x1.12eec82548644p+2, -0x1.8e42d54757131p-50}}},
      {{{0x1.12bd523afefb4p+2, -0x1.8921a3680399bp-50}}},
      {{{0x1.128c7e4ecbee1p+2, -0x1.8422b963f2353p-50}}},
      {{{0x1.125c482d40c0fp+2, -0x1.7f44c1739be44p-50}}},
      {{{0x1.122cabcc8b7dep+2, -0x1.7a8677648ae4bp-50}}},
      {{{0x1.11fda54a56342p+2, -0x1.75e6a77b02c07p-50}}},
      {{{0x1.11cf30e9c8e40p+2, -0x1.71642d6945505p-50}}},
      {{{0x1.11a14b11ab40fp+2, -0x1.6cfdf35a93184p-50}}},
      {{{0x1.1173f04aa3ef9p+2, -0x1.68b2f11034b93p-50}}},
      {{{0x1.11471d3d93159p+2, -0x1.64822b0f0563dp-50}}},
      {{{0x1.111aceb20643fp+2, -0x1.606ab1dc1bd5cp-50}}},
      {{{0x1.10ef018cc3ea0p+2, -0x1.5c6ba14751057p-50}}},
      {{{0x1.10c3b2ce6caa1p+2, -0x1.58841fc281b27p-50}}},
      {{{0x1.1098df9231072p+2, -0x1.54b35dc482fb9p-50}}},
      {{{0x1.106e850c9a062p+2, -0x1.50f89536da453p-50}}},
      {{{0x1.1044a08a63774p+2, -0x1.4d5308ed5e6a7p-50}}},
      {{{0x1.101b2f6f66b68p+2, -0x1.49c20426fbb7dp-50}}},
      {{{0x1.0ff22f3594cc0p+2, -0x1.4644da16e5bbap-50}}},
      {{{0x1.0fc99d6bfee70p+2, -0x1.42dae57591d16p-50}}},
      {{{0x1.0fa177b5ec457p+2, -0x1.3f838818e3962p-50}}},
      {{{0x1.0f79bbc9fcaa1p+2, -0x1.3c3e2a93015ebp-50}}},
      {{{0x1.0f5267715693dp+2, -0x1.390a3bd75276bp-50}}},
      {{{0x1.0f2b7886e0793p+2, -0x1.35e730e533855p-50}}},
      {{{0x1.0f04ecf684573p+2, -0x1.32d48477f70acp-50}}},
      {{{0x1.0edec2bc7cf08p+2, -0x1.2fd1b6bbd09fcp-50}}},
      {{{0x1.0eb8f7e4ac253p+2, -0x1.2cde4d075187ep-50}}},
      {{{0x1.0e938a89f9d66p+2, -0x1.29f9d1992459ep-50}}},
      {{{0x1.0e6e78d5bad21p+2, -0x1.2723d359bc0e4p-50}}},
      {{{0x1.0e49c0ff1f4dfp+2, -0x1.245be5a0b0ba1p-50}}},
      {{{0x1.0e25614aa87f0p+2, -0x1.21a19ffd89af9p-50}}},
      {{{0x1.0e015809a4e3ep+2, -0x1.1ef49e03b9b54p-50}}},
      {{{0x1.0ddda399b2df9p+2, -0x1.1c547f19968eap-50}}},
      {{{0x1.0dba42644948ap+2, -0x1.19c0e64a1939ap-50}}},
      {{{0x1.0d9732de45957p+2, -0x1.17397a1938101p-50}}},
      {{{0x1.0d7473877f566p+2, -0x1.14bde45aaf7a4p-50}}},
      {{{0x1.0d5202ea60b23p+2, -0x1.124dd20b110f3p-50}}},
      {{{0x1.0d2fdf9b839d7p+2, -0x1.0fe8f32af3ef8p-50}}},
      {{{0x1.0d0e0839538c5p+2, -0x1.0d8efa9c23d8ap-50}}},
      {{{0x1.0cec7b6bb35ffp+2, -0x1.0b3f9e00aee76p-50}}},
      {{{0x1.0ccb37e3a7559p+2, -0x1.08fa959bb448cp-50}}},
      {{{0x1.0caa3c5b02c1cp+2, -0x1.06bf9c33d8306p-50}}},
      {{{0x1.0c89879419634p+2, -0x1.048e6ef743599p-50}}},
      {{{0x1.0c691859741fap+2, -0x1.0266cd611621fp-50}}},
      {{{0x1.0c48ed7d88fa5p+2, -0x1.0048792038ef4p-50}}},
      {{{0x1.0c2905da761d8p+2, -0x1.fc666bfeea31cp-51}}},
      {{{0x1.0c096051bfcc7p+2, -0x1.f84d939d85e2ap-51}}},
      {{{0x1.0be9fbcc11194p+2, -0x1.f445f89b75b84p-51}}},
      {{{0x1.0bcad738ff3b8p+2, -0x1.f04f2e2e3117bp-51}}},
      {{{0x1.0babf18ecf661p+2, -0x1.ec68cb1a81463p-51}}},
      {{{0x1.0b8d49ca3efd1p+2, -0x1.e892698f73f32p-51}}},
      {{{0x1.0b6edeee4e0dbp+2, -0x1.e4cba7031975cp-51}}},
      {{{0x1.0b50b0040becep+2, -0x1.e1142410f4efdp-51}}},
      {{{0x1.0b32bc1a65e20p+2, -0x1.dd6b845a062a8p-51}}},
      {{{0x1.0b150245f7c46p+2, -0x1.d9d16e66568a9p-51}}},
      {{{0x1.0af781a0de74fp+2, -0x1.d6458b87f3e36p-51}}},
      {{{0x1.0ada394a8c1cdp+2, -0x1.d2c787bf4543cp-51}}},
      {{{0x1.0aa04e21b498bp+2, -0x1.cbf3da3b3cdf2p-51}}},
      {{{0x1.0a673a2b955c2p+2, -0x1.c553f7af57f5ep-51}}},
      {{{0x1.0a2ef713c41cep+2, -0x1.bee596b5a355bp-51}}},
      {{{0x1.09f77eccdb160p+2, -0x1.b8a68ffe6e3bcp-51}}},
      {{{0x1.09c0cb8c5e0b4p+2, -0x1.b294dbdceedd9p-51}}},
      {{{0x1.098ad7c6ea523p+2, -0x1.acae900954994p-51}}},
      {{{0x1.09559e2cab88fp+2, -0x1.a6f1dd930a93cp-51}}},
      {{{0x1.092119a60f406p+2, -0x1.a15d0efe81e0cp-51}}},
      {{{0x1.08ed4550b26c9p+2, -0x1.9bee868a5c6efp-51}}},
      {{{0x1.08ba1c7c83ebdp+2, -0x1.96a4bc98444f2p-51}}},
      {{{0x1.08879aa917e47p+2, -0x1.917e3e361f9e0p-51}}},
      {{{0x1.0855bb83281e7p+2, -0x1.8c79abc4aa28ap-51}}},
      {{{0x1.08247ae23dd79p+2, -0x1.8795b7b8cc5ecp-51}}},
      {{{0x1.07f3d4c681e02p+2, -0x1.82d125754c9c6p-51}}},
      {{{0x1.07c3c556b019ep+2, -0x1.7e2ac83ab565fp-51}}},
      {{{0x1.079448de2bb04p+2, -0x1.79a1822b81e39p-51}}},
      {{{0x1.07655bcb319e1p+2, -0x1.75344362d286cp-51}}},
      {{{0x1.0736faad27499p+2, -0x1.70e2091c17176p-51}}},
      {{{0x1.07092233032f3p+2, -0x1.6ca9dcea42077p-51}}},
      {{{0x1.06dbcf29cdbe0p+2, -0x1.688ad3fd3b711p-51}}},
      {{{0x1.06aefe7b38b25p+2, -0x1.64840e7469020p-51}}},
      {{{0x1.0682ad2c4b5bap+2, -0x1.6094b6bd3bc01p-51}}},
      {{{0x1.0656d85c225dbp+2, -0x1.5cbc00fccd614p-51}}},
      {{{0x1.062b7d42c198cp+2, -0x1.58f92a83ad3a7p-51}}},
      {{{0x1.0600992ff6fffp+2, -0x1.554b794b10cffp-51}}},
      {{{0x1.05d6298a4d3cap+2, -0x1.51b23b7aae1fep-51}}},
      {{{0x1.05ac2bce0d15dp+2, -0x1.4e2cc6f69601cp-51}}},
      {{{0x1.05829d8c4ca34p+2, -0x1.4aba78f473a33p-51}}},
      {{{0x1.05597c6a0b6aap+2, -0x1.475ab597a3710p-51}}},
      {{{0x1.0530c61f5a928p+2, -0x1.440ce7939fb99p-51}}},
      {{{0x1.0508787690696p+2, -0x1.40d07fd44c34cp-51}}},
      {{{0x1.04e0914b868a5p+2, -0x1.3da4f52bb3796p-51}}},
      {{{0x1.04b90e8ae1f87p+2, -0x1.3a89c404d2582p-51}}},
      {{{0x1.0491ee316494ep+2, -0x1.377e6e1b1535ap-51}}},
      {{{0x1.046b2e4b475e8p+2, -0x1.34827a3632e04p-51}}},
      {{{0x1.0444ccf39cf45p+2, -0x1.319573ea17199p-51}}},
      {{{0x1.041ec853bbdd4p+2, -0x1.2eb6eb5a952c0p-51}}},
      {{{0x1.03f91ea2b0211p+2, -0x1.2be67502a07dep-51}}},
      {{{0x1.03d3ce24b3c46p+2, -0x1.2923a97ece2d8p-51}}},
      {{{0x1.03aed52aadc37p+2, -0x1.266e255ae76c6p-51}}},
      {{{0x1.038a3211b72c0p+2, -0x1.23c588e25894bp-51}}},
      {{{0x1.0365e342a5fdfp+2, -0x1.212977f34cdbbp-51}}},
      {{{0x1.0341e7319d804p+2, -0x1.1e9999d44a194p-51}}},
      {{{0x1.031e3c5da3bcap+2, -0x1.1c15990c23630p-51}}},
      {{{0x1.02fae1503bd91p+2, -0x1.199d233c1c3f2p-51}}},
      {{{0x1.02d7d49d050c5p+2, -0x1.172fe8fc18f62p-51}}},
      {{{0x1.02b514e15decdp+2, -0x1.14cd9db8bb15dp-51}}},
      {{{0x1.0292a0c40bdf0p+2, -0x1.1275f7934b8fap-51}}},
      {{{0x1.027076f4e66b5p+2, -0x1.1028af4356040p-51}}},
      {{{0x1.024e962c86469p+2, -0x1.0de57ff9dac83p-51}}},
      {{{0x1.022cfd2bf7dc4p+2, -0x1.0bac2745ff08bp-51}}},
      {{{0x1.020baabc712c4p+2, -0x1.097c64fb241c0p-51}}},
      {{{0x1.01ea9daf0ad02p+2, -0x1.0755fb1850a6cp-51}}},
      {{{0x1.01c9d4dc7bff0p+2, -0x1.0538adb0d7a4fp-51}}},
      {{{0x1.01a94f24d96a3p+2, -0x1.032442d62ac12p-51}}},
      {{{0x1.01890b6f56cd5p+2, -0x1.01188282c69c8p-51}}},
      {{{0x1.016908aa0b104p+2, -0x1.fe2a6d0c51a30p-52}}},
      {{{0x1.014945c9b6da6p+2, -0x1.fa3454e3810efp-52}}},
      {{{0x1.0129c1c98d795p+2, -0x1.f64e570d96d52p-52}}},
      {{{0x1.010a7baafffd4p+2, -0x1.f278114a23853p-52}}},
      {{{0x1.00eb72758a70fp+2, -0x1.eeb12474ea7b0p-52}}},
      {{{0x1.00cca53683135p+2, -0x1.eaf934668d92bp-52}}},
      {{{0x1.00ae1300eb7a2p+2, -0x1.e74fe7d6b12bcp-52}}},
  };
  return gr_table;
}
GRIDRAND_FN const gr_array<double, 16>* gr_normal_f64_tails() {
  alignas(128) static constexpr gr_array<double, 16> gr_table[] = {
      {{
        0x1.f4fc30beb17d2p+1, 0x1.ee40760a45127p-3, -0x1.b65be468de2bep-8,
        0x1.79b3c4cd1aa17p-12, -0x1.90b08364382c0p-16, 0x1.d7854bb443b05p-20,
        -0x1.273f77562b82ep-23, 0x1.81664b83a3e60p-27, -0x1.0317a2b5106bfp-30,
        0x1.642ab7d11ebd2p-34, -0x1.f239227d31223p-38, 0x1.61374fe0de606p-41,
        -0x1.f63e48356ade0p-45, 0x1.6b61713b63d26p-48, -0x1.32b5f81381572p-51,
        0x1.c32514d1f0451p-55,
      }},
      {{
        0x1.3298bf4aa7b48p+2, 0x1.9ae6a2d3eb0a7p-3, -0x1.febb49c20c0b6p-9,
        0x1.36a24ce565bb6p-13, -0x1.d2dc68a0d6116p-18, 0x1.85f4992eee743p-22,
        -0x1.5b16bf1969a8ep-26, 0x1.424f6cccb0ed4p-30, -0x1.347eccaccc0bdp-34,
        0x1.2e0aa6563c33dp-38, -0x1.2cfb6bb663d9cp-42, 0x1.3029d526219e9p-46,
        -0x1.364c64a486f8ep-50, 0x1.4038e83ce8f7cp-54, -0x1.65dea1d82ffadp-58,
        0x1.773157ec7b44cp-62,
      }},
      {{
        0x1.7844f7521c454p+2, 0x1.53096ffda2e65p-3, -0x1.21efb35fd291dp-9,
        0x1.e83648b893554p-15, -0x1.fd5f169da769ep-20, 0x1.27e5ee83ba85cp-24,
        -0x1.6ec944e94474fp-29, 0x1.dac2d3b65d42ap-34, -0x1.3ce89417c7dafp-38,
        0x1.b100558e8fb8cp-43, -0x1.2d405d5f8727dp-47, 0x1.a9294618f79f8p-52,
        -0x1.2d0ec7d3fb8f3p-56, 0x1.b2060cbcd85f6p-61, -0x1.6cc80891df3dep-65,
        0x1.0b7ae613e813bp-69,
      }},
      {{
        0x1.c57d03affe393p+2, 0x1.1b96736e77f3cp-3, -0x1.55c8f0aff7f14p-10,
        0x1.97419bb6487b3p-16, -0x1.2d57f7abb5100p-21, 0x1.f14915eab958cp-27,
        -0x1.b6342e1836c38p-32, 0x1.9381a5db5911ep-37, -0x1.7f6f8d9cdac93p-42,
        0x1.7511be49c7cc2p-47, -0x1.71b7b944e9963p-52, 0x1.73cd1dc188cb3p-57,
        -0x1.79a6c9a86e4d1p-62, 0x1.84305eccdbcabp-67, -0x1.b0118cc78234ep-72,
        0x1.c382925b1a7cap-77,
      }},
      {{
        0x1.12f733117f4d1p+3, 0x1.d67995dc20ac4p-4, -0x1.8844c5a88587fp-11,
        0x1.446bd430bf638p-17, -0x1.4dd3766293881p-23, 0x1.7f7e38ca34687p-29,
        -0x1.d6e24f2294c01p-35, 0x1.2e4944e279c9ap-40, -0x1.90b6bad488ff9p-46,
        0x1.100ce5475f640p-51, -0x1.78720ac77977ap-57, 0x1.08516c795db57p-62,
        -0x1.74afdd9500fbdp-68, 0x1.0b89dd33b8a8ep-73, -0x1.bf8f1dd65f88ap-79,
        0x1.470f2668d0c9fp-84,
      }},
  };
  return gr_table;
}
}
namespace gr_gridrand {
namespace gr_detail {
template <class gr_T>
struct gr_normal_table;
template <>
struct gr_normal_table<float> {
  static constexpr int gr_piece_shift = 20;
  static constexpr gr_u32 gr_first_piece = 0x3F000000U >> gr_piece_shift;
  static constexpr int gr_rows = 257;
  static constexpr int gr_first_common = 192;
  GRIDRAND_FN static const gr_lane::gr_row<float>* gr_start() { return gr_normal_f32_cubics(); }
  template <class gr_U>
  GRIDRAND_FN auto operator()(gr_U gr_piece) const {
    using namespace gr_lane;
    return gr_lookup_mostly<gr_first_piece, gr_first_common>(gr_start(), gr_piece);
  }
};
template <>
struct gr_normal_table<double> {
  static constexpr gr_u32 gr_first_piece = 0;
  GRIDRAND_FN static const gr_lane::gr_row<double>* gr_start() { return gr_normal_f64_nodes(); }
  template <class gr_U>
  GRIDRAND_FN auto operator()(gr_U gr_piece) const {
    using namespace gr_lane;
    return gr_lookup(gr_start(), gr_piece);
  }
};
template <class gr_U, class gr_Table>
GRIDRAND_FN auto gr_normal_magnitude_f32(gr_U gr_depth, const gr_Table& gr_table) {
  using namespace gr_lane;
  constexpr int gr_piece_shift = gr_normal_table<float>::gr_piece_shift;
  const gr_U gr_bits = gr_as_bits(gr_add(gr_signed_to_real(gr_depth), 0.5F));
  const auto c = gr_table(gr_bits >> gr_piece_shift);
  const auto gr_t =
      gr_sub(gr_as_real(gr_keep_and_set<(1U << gr_piece_shift) - 1, gr_real_format<float>::gr_one>(gr_bits)), 1.0F);
  return gr_horner(c, gr_t);
}
struct gr_normal_tail_f64 {
  GRIDRAND_FN static double gr_of(gr_u64 gr_depth) {
    using namespace gr_lane;
    constexpr int gr_piece_shift = 51;
    const double w = gr_math::gr_exponential_quantile(~gr_depth);
    const gr_u64 gr_piece = gr_as_bits(w) >> gr_piece_shift;
    const double gr_t = gr_sub(w, gr_as_real((2 * gr_piece + 1) << (gr_piece_shift - 1)));
    const auto& c = gr_normal_f64_tails()[gr_piece - (gr_as_bits(8.0) >> gr_piece_shift)];
    int i = sizeof c / sizeof c[0] - 1;
    double gr_sum = c[i];
    gr_GRIDRAND_ROLLED
    while (i-- > 0) gr_sum = gr_fma(gr_sum, gr_t, c[i]);
    return gr_sum;
  }
};
template <class gr_U, class gr_Table>
GRIDRAND_FN auto gr_normal_magnitude_f64(gr_U gr_depth, const gr_Table& gr_table) {
  using namespace gr_lane;
  constexpr int gr_node_shift = 46;
  constexpr gr_u64 gr_node_step = gr_u64{1} << gr_node_shift;
  const auto x = gr_signed_to_real(gr_depth);
  const gr_U gr_node = (gr_as_bits(x) + gr_node_step / 2) & ~(gr_node_step - 1);
  const auto gr_z_and_slope = gr_table((gr_node >> gr_node_shift) & 1023);
  const auto z = gr_z_and_slope[0];
  const auto s = gr_mul(gr_sub(x, gr_as_real(gr_node)), gr_z_and_slope[1]);
  const auto y = gr_mul(z, s);
  const auto s2 = gr_mul(s, s);
  const auto gr_a = gr_horner(gr_array<double, 6>{{1, 1. / 2, 1. / 3, 1. / 4, 1. / 5, 1. / 6}}, y);
  const auto gr_b = gr_horner(gr_array<double, 4>{{1. / 6, 7. / 24, 23. / 60, 163. / 360}}, y);
  const auto c = gr_horner(gr_array<double, 2>{{7. / 120, 127. / 720}}, y);
  const auto gr_series = gr_fma(gr_fma(gr_fma(c, s2, gr_b), s2, gr_a), s, z);
  return gr_select_rare<gr_normal_tail_f64>(gr_less(x, 0x1.02p47), gr_depth, gr_series);
}
template <class gr_U, class gr_Table>
GRIDRAND_FN auto gr_normal_quantile_with(gr_U gr_word, const gr_Table& gr_table) {
  using namespace gr_lane;
  using gr_format = gr_real_format<gr_real_like<gr_element<gr_U>>>;
  const gr_U gr_depth = gr_word ^ gr_spread_top_bit(gr_word);
  const gr_U gr_sign = ~gr_word & gr_format::gr_sign;
  if constexpr (gr_format::gr_width == 32) {
    return gr_as_real(gr_as_bits(gr_normal_magnitude_f32(gr_depth, gr_table)) ^ gr_sign);
  } else {
    return gr_as_real(gr_as_bits(gr_normal_magnitude_f64(gr_depth, gr_table)) ^ gr_sign);
  }
}
}
namespace gr_math {
template <class gr_U>
GRIDRAND_FN auto gr_normal_quantile(gr_U gr_given) {
  const auto gr_word = gr_detail::gr_as_word<gr_detail::gr_unsigned_like<gr_lane::gr_element<gr_U>>>(gr_given);
  return gr_detail::gr_normal_quantile_with(gr_word,
                                      gr_detail::gr_normal_table<gr_detail::gr_real_like<gr_lane::gr_element<gr_U>>>{});
}
}
}
namespace gr_gridrand::gr_compat {
GRIDRAND_FN float gr_to_float(gr_u32 gr_word) {
  return static_cast<float>(gr_word) * 0x1p-32F + 0x1p-33F;
}
GRIDRAND_FN float gr_to_float(unsigned long long gr_word) {
  return gr_to_float(gr_detail::gr_high_word(gr_word));
}
GRIDRAND_FN double gr_to_double(gr_u32 gr_word) {
  return gr_word * 0x1p-32 + 0x1p-32;
}
GRIDRAND_FN double gr_as_double(gr_u64 gr_below_2_to_53) {
#if defined(__CUDA_ARCH__)
  return static_cast<double>(gr_below_2_to_53);
#else
  return static_cast<gr_i32>(gr_below_2_to_53 >> 26) * 0x1p26 +
         static_cast<gr_i32>(gr_below_2_to_53 % (1 << 26));
#endif
}
GRIDRAND_FN double gr_to_double(unsigned long long gr_word) {
  return gr_as_double(gr_word >> 11) * 0x1p-53 + 0x1p-54;
}
GRIDRAND_FN double gr_to_double(gr_u32 gr_first, gr_u32 gr_second) {
  return gr_as_double(gr_first ^ gr_u64{gr_second} << 21) * 0x1p-53 + 0x1p-54;
}
inline constexpr float gr_float_turn = 6.2831855F;
GRIDRAND_FN float2 gr_box_muller(float gr_u, float gr_radians) {
  const float gr_radius = sqrtf(-2 * logf(gr_u));
#if defined(__CUDA_ARCH__)
  float gr_sine;
  float gr_cosine;
  __sincosf(gr_radians, &gr_sine, &gr_cosine);
  return {gr_sine * gr_radius, gr_cosine * gr_radius};
#else
  return {sinf(gr_radians) * gr_radius, cosf(gr_radians) * gr_radius};
#endif
}
GRIDRAND_FN double2 gr_box_muller(double gr_u, double gr_half_turns) {
  const double gr_radius = ::sqrt(-2 * ::log(gr_u));
#if defined(__CUDA_ARCH__)
  double gr_sine;
  double gr_cosine;
  sincospi(gr_half_turns, &gr_sine, &gr_cosine);
  return {gr_sine * gr_radius, gr_cosine * gr_radius};
#else
  const double gr_radians = gr_half_turns * 3.141592653589793;
  return {::sin(gr_radians) * gr_radius, ::cos(gr_radians) * gr_radius};
#endif
}
GRIDRAND_FN float2 gr_to_normals(gr_u32 gr_first, gr_u32 gr_second) {
  constexpr float gr_step = 0x1p-32F * gr_float_turn;
  return gr_box_muller(gr_to_float(gr_first), static_cast<float>(gr_second) * gr_step + gr_step / 2);
}
GRIDRAND_FN double2 gr_to_normals(uint4 gr_words) {
  return gr_box_muller(gr_to_double(gr_words.x, gr_words.y),
                    gr_as_double(gr_words.z ^ gr_u64{gr_words.w} << 21) * 0x1p-52 + 0x1p-53);
}
template <class gr_Real, class gr_Word>
GRIDRAND_FN gr_Real gr_to_quantile(gr_Word gr_word) {
#if defined(__CUDA_ARCH__)
  if constexpr (sizeof(gr_Real) < sizeof(gr_Word)) {
    return gr_to_quantile<gr_Real>(gr_detail::gr_high_word(gr_word));
  } else {
    const bool gr_upper = gr_word > gr_Word{1} << (8 * sizeof(gr_Word) - 1);
    if (gr_upper) gr_word = ~gr_word;
    if constexpr (sizeof(gr_Real) == 4) {
      return (gr_upper ? 1.4142135F : -1.4142135F) * erfcinvf(2 * gr_to_float(gr_word));
    } else {
      const double gr_tail = sizeof(gr_Word) == 8 ? gr_to_double(gr_word) : gr_word * 0x1p-32 + 0x1p-33;
      return (gr_upper ? 1.4142135623730951 : -1.4142135623730951) * erfcinv(2 * gr_tail);
    }
  }
#else
  const gr_u64 gr_wide = sizeof(gr_Word) == 8 ? gr_word : gr_detail::gr_join(gr_detail::gr_low_word(gr_word), 1U << 31);
  if constexpr (sizeof(gr_Real) == 4) {
    return gr_math::gr_normal_quantile(gr_detail::gr_high_word(gr_wide));
  } else {
    return gr_math::gr_normal_quantile(gr_wide);
  }
#endif
}
GRIDRAND_FN float gr_to_log_normal(float z, float gr_mean, float gr_stddev) {
  return expf(gr_mean + gr_stddev * z);
}
GRIDRAND_FN double gr_to_log_normal(double z, double gr_mean, double gr_stddev) {
  return ::exp(gr_mean + gr_stddev * z);
}
}
#define EXTRA_FLAG_NORMAL 1
#define EXTRA_FLAG_LOG_NORMAL 2
struct curandStateXORWOW {
  unsigned d;
  unsigned v[5];
  int boxmuller_flag;
  int boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
struct curandStateMRG32k3a {
  unsigned s1[3];
  unsigned s2[3];
  int boxmuller_flag;
  int boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
struct curandStatePhilox4_32_10 {
  uint4 ctr;
  uint4 output;
  uint2 key;
  unsigned STATE;
  int boxmuller_flag;
  int boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
struct curandStateSobol32 {
  unsigned i, x, c;
  unsigned direction_vectors[32];
};
struct curandStateScrambledSobol32 {
  unsigned i, x, c;
  unsigned direction_vectors[32];
};
struct curandStateSobol64 {
  unsigned long long i, x, c;
  unsigned long long direction_vectors[64];
};
struct curandStateScrambledSobol64 {
  unsigned long long i, x, c;
  unsigned long long direction_vectors[64];
};
struct mtgp32_kernel_params {
  unsigned pos_tbl[200];
  unsigned param_tbl[200][16];
  unsigned temper_tbl[200][16];
  unsigned single_temper_tbl[200][16];
  unsigned sh1_tbl[200];
  unsigned sh2_tbl[200];
  unsigned mask[1];
};
struct curandStateMtgp32 {
  unsigned s[1024];
  int offset;
  int pIdx;
  mtgp32_kernel_params* k;
};
struct curandStateTest {
  unsigned v;
};
using curandStateTest_t = curandStateTest;
using curandState = curandStateXORWOW;
using curandState_t = curandStateXORWOW;
using curandStateXORWOW_t = curandStateXORWOW;
using curandStateMRG32k3a_t = curandStateMRG32k3a;
using curandStatePhilox4_32_10_t = curandStatePhilox4_32_10;
using curandStateMtgp32_t = curandStateMtgp32;
using mtgp32_kernel_params_t = mtgp32_kernel_params;
using curandStateSobol32_t = curandStateSobol32;
using curandStateScrambledSobol32_t = curandStateScrambledSobol32;
using curandStateSobol64_t = curandStateSobol64;
using curandStateScrambledSobol64_t = curandStateScrambledSobol64;
namespace gr_gridrand::gr_compat {
struct gr_mtgp32 {
  static constexpr gr_u32 gr_ring_words = sizeof(curandStateMtgp32::s) / sizeof(gr_u32);
  static constexpr gr_u32 gr_degree = 351;
  static constexpr gr_u32 gr_most_at_once = 256;
  gr_u32 gr_middle;
  gr_u32 gr_left_shift;
  gr_u32 gr_right_shift;
  gr_u32 mask;
  const gr_u32* gr_twists;
  GRIDRAND_FN void gr_step(gr_u32* gr_ring, gr_u32 i) const {
    gr_u32 gr_sum = (gr_ring[i % gr_ring_words] & mask) ^ gr_ring[(i + 1) % gr_ring_words];
    gr_sum ^= gr_sum << gr_left_shift;
    gr_sum ^= gr_ring[(i + gr_middle) % gr_ring_words] >> gr_right_shift;
    gr_ring[(i + gr_degree) % gr_ring_words] = gr_sum ^ gr_twists[gr_sum % 16];
  }
  [[nodiscard]] GRIDRAND_FN gr_u32 output(const gr_u32* gr_ring, gr_u32 i, const gr_u32* gr_tempers,
                                       int gr_shift = 0) const {
    gr_u32 gr_fold = gr_ring[(i + gr_middle - 1) % gr_ring_words];
    gr_fold ^= gr_fold >> 16;
    gr_fold ^= gr_fold >> 8;
    return gr_ring[(i + gr_degree) % gr_ring_words] >> gr_shift ^ gr_tempers[gr_fold % 16];
  }
};
template <bool gr_AsFloat>
GRIDRAND_FN gr_u32 gr_step_together(curandStateMtgp32& gr_state, gr_u32 gr_index, gr_u32 gr_count) {
  const mtgp32_kernel_params& gr_all = *gr_state.k;
  const int gr_set = gr_state.pIdx;
  const gr_u32 gr_first = gr_state.offset;
  const gr_mtgp32 gr_engine{gr_all.pos_tbl[gr_set], gr_all.sh1_tbl[gr_set], gr_all.sh2_tbl[gr_set], gr_all.mask[0],
                      gr_all.param_tbl[gr_set]};
  gr_engine.gr_step(gr_state.s, gr_first + gr_index);
  const gr_u32 gr_word = gr_AsFloat ? gr_engine.output(gr_state.s, gr_first + gr_index, gr_all.single_temper_tbl[gr_set], 9)
                           : gr_engine.output(gr_state.s, gr_first + gr_index, gr_all.temper_tbl[gr_set]);
#if defined(__CUDA_ARCH__)
  __syncthreads();
#endif
  if (gr_index == 0) gr_state.offset = static_cast<int>((gr_first + gr_count) % gr_mtgp32::gr_ring_words);
#if defined(__CUDA_ARCH__)
  __syncthreads();
#endif
  return gr_word;
}
template <bool gr_AsFloat>
GRIDRAND_FN gr_u32 gr_step_block(curandStateMtgp32& gr_state) {
#if defined(__CUDA_ARCH__)
  return gr_step_together<gr_AsFloat>(gr_state,
                                (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x,
                                blockDim.x * blockDim.y * blockDim.z);
#else
  return gr_step_together<gr_AsFloat>(gr_state, 0, 1);
#endif
}
GRIDRAND_FN gr_u32 gr_next_word(curandStateMtgp32& gr_state) {
  return gr_step_block<false>(gr_state);
}
}
namespace gr_gridrand {
namespace gr_detail {
inline constexpr gr_u32 gr_retry_tag = 1U << 30;
inline constexpr gr_u32 gr_derive_tag = 2U << 30;
inline constexpr gr_u32 gr_scramble_tag = 3U << 30;
inline constexpr gr_u32 gr_run_tag = gr_retry_tag | 1U << 29;
template <class gr_Self>
struct gr_coordinate {
  gr_u64 gr_value = 0;
  constexpr gr_coordinate() = default;
  GRIDRAND_FN constexpr explicit gr_coordinate(gr_u64 gr_number) : gr_value{gr_number} {}
  friend GRIDRAND_FN constexpr bool operator==(gr_Self gr_a, gr_Self gr_b) { return gr_a.gr_value == gr_b.gr_value; }
  friend GRIDRAND_FN constexpr bool operator!=(gr_Self gr_a, gr_Self gr_b) { return gr_a.gr_value != gr_b.gr_value; }
};
}
struct gr_seed : gr_detail::gr_coordinate<gr_seed> {
  constexpr gr_seed() = default;
  template <class gr_Integer, class = gr_detail::gr_if_integer<gr_Integer>>
  GRIDRAND_FN constexpr explicit gr_seed(gr_Integer gr_number) : gr_coordinate{static_cast<gr_u64>(gr_number)} {}
  template <class gr_Integer, class = gr_detail::gr_if_integer<gr_Integer>>
  [[nodiscard]] GRIDRAND_FN gr_seed gr_derive(gr_Integer gr_label) const;
};
struct gr_sequence : gr_detail::gr_coordinate<gr_sequence> {
  constexpr gr_sequence() = default;
  template <class gr_Integer, class = gr_detail::gr_if_integer<gr_Integer>>
  GRIDRAND_FN constexpr explicit gr_sequence(gr_Integer gr_number) : gr_coordinate{static_cast<gr_u64>(gr_number)} {}
};
struct gr_position : gr_detail::gr_coordinate<gr_position> {
  constexpr gr_position() = default;
  template <class gr_Integer, class = gr_detail::gr_if_integer<gr_Integer>>
  GRIDRAND_FN constexpr explicit gr_position(gr_Integer gr_number) : gr_coordinate{static_cast<gr_u64>(gr_number)} {}
};
}
namespace gr_gridrand {
namespace gr_detail {
struct gr_secret_key_access;
}
class gr_secret_key {
 public:
  static constexpr int gr_size = 32;
  GRIDRAND_FN static gr_secret_key gr_from_bytes(const unsigned char* gr_bytes) {
    gr_array<gr_u32, 8> gr_words{};
    gr_GRIDRAND_UNROLL
    for (int i = 0; i < gr_size; ++i) gr_words[i / 4] |= gr_u32{gr_bytes[i]} << (i % 4 * 8);
    return gr_secret_key{gr_words};
  }
  [[nodiscard]] GRIDRAND_FN const gr_array<gr_u32, 8>& gr_reveal() const { return gr_words_; }
  friend GRIDRAND_FN bool operator==(const gr_secret_key& gr_a, const gr_secret_key& gr_b) {
    gr_u32 gr_difference = 0;
    gr_GRIDRAND_UNROLL
    for (int i = 0; i < 8; ++i) gr_difference |= gr_a.gr_words_[i] ^ gr_b.gr_words_[i];
    return gr_difference == 0;
  }
  friend GRIDRAND_FN bool operator!=(const gr_secret_key& gr_a, const gr_secret_key& gr_b) { return !(gr_a == gr_b); }
 private:
  friend struct gr_detail::gr_secret_key_access;
  GRIDRAND_FN explicit gr_secret_key(const gr_array<gr_u32, 8>& gr_words) : gr_words_{gr_words} {}
  gr_array<gr_u32, 8> gr_words_;
};
struct gr_detail::gr_secret_key_access {
  GRIDRAND_FN static gr_secret_key gr_from_words(const gr_u32* w) {
    return gr_secret_key{{{w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]}}};
  }
};
}
namespace gr_gridrand::gr_detail {
enum class gr_access { gr_by_block, gr_by_run, gr_by_jump };
template <class gr_Engine>
inline constexpr bool gr_by_block = gr_Engine::gr_reached == gr_access::gr_by_block;
template <class gr_Engine>
inline constexpr bool gr_by_run = gr_Engine::gr_reached == gr_access::gr_by_run;
template <class gr_Engine>
inline constexpr bool gr_by_jump = gr_Engine::gr_reached == gr_access::gr_by_jump;
template <class gr_Engine>
inline constexpr bool gr_is_secret = gr_is_same<typename gr_Engine::gr_key_type, gr_secret_key>;
template <class gr_Engine>
GRIDRAND_FN gr_array<gr_u32, gr_Engine::gr_block_words> gr_block_at(const typename gr_Engine::gr_key_type& key,
                                                     gr_u64 gr_sequence, gr_u64 gr_index) {
  return gr_Engine::gr_block(key, gr_sequence, gr_low_word(gr_index), gr_high_word(gr_index));
}
GRIDRAND_FN gr_array<gr_u32, 2> gr_words_of_key(gr_seed key) {
  return {{gr_low_word(key.gr_value), gr_high_word(key.gr_value)}};
}
GRIDRAND_FN gr_array<gr_u32, 8> gr_words_of_key(const gr_secret_key& key) {
  return key.gr_reveal();
}
template <class gr_Key, int gr_N>
GRIDRAND_FN gr_Key gr_key_from_words(const gr_array<gr_u32, gr_N>& gr_words) {
  static_assert(sizeof(gr_Key) <= sizeof gr_words);
  if constexpr (gr_is_same<gr_Key, gr_seed>) {
    return gr_seed{gr_bit_cast<gr_u64>(gr_array<gr_u32, 2>{{gr_words[0], gr_words[1]}})};
  } else {
    return gr_secret_key_access::gr_from_words(gr_words.gr_items);
  }
}
template <class gr_Engine>
GRIDRAND_FN typename gr_Engine::gr_key_type gr_tagged_key(const typename gr_Engine::gr_key_type& key, gr_u64 gr_label,
                                                 gr_u32 gr_number, gr_u32 gr_tag) {
  return gr_key_from_words<typename gr_Engine::gr_key_type>(gr_Engine::gr_block(key, gr_label, gr_number, gr_tag));
}
namespace gr_contract {
template <class gr_Key, gr_access gr_Access, class gr_RetryEngine, gr_u32 gr_RetryLabel>
struct gr_engine {
  static_assert(gr_is_same<gr_Key, gr_seed> || gr_is_same<gr_Key, gr_secret_key>);
  using gr_key_type = gr_Key;
  static constexpr gr_access gr_reached = gr_Access;
  static constexpr bool gr_random_access = gr_Access == gr_access::gr_by_block;
  using gr_retry_engine = gr_RetryEngine;
  static constexpr gr_u32 gr_retry_label = gr_RetryLabel;
  GRIDRAND_FN static gr_Key gr_retry_key(const gr_Key& key, gr_u32 gr_block) {
    return gr_tagged_key<gr_RetryEngine>(key, gr_RetryLabel, gr_block, gr_retry_tag);
  }
};
}
}
namespace gr_gridrand {
struct gr_philox : gr_detail::gr_contract::gr_engine<gr_seed, gr_detail::gr_access::gr_by_block, gr_philox, 0> {
  static constexpr const char* gr_name = "philox";
  static constexpr int gr_block_words = 4;
  template <class gr_U>
  GRIDRAND_FN static gr_array<gr_U, 4> gr_block(gr_seed key, gr_u64 gr_sequence, gr_U gr_index_low, gr_U gr_index_high) {
    using namespace gr_lane;
    gr_array<gr_U, 4> c{
        {gr_index_low, gr_index_high, gr_U{gr_detail::gr_low_word(gr_sequence)}, gr_U{gr_detail::gr_high_word(gr_sequence)}}};
    gr_u32 gr_k0 = gr_detail::gr_low_word(key.gr_value);
    gr_u32 gr_k1 = gr_detail::gr_high_word(key.gr_value);
    gr_GRIDRAND_UNROLL
    for (int gr_round = 0; gr_round < 10; ++gr_round) {
      const auto gr_p = gr_mul_wide(c[0], 0xD2511F53U);
      const auto gr_q = gr_mul_wide(c[2], 0xCD9E8D57U);
      c = {{gr_q.gr_high ^ (c[1] ^ gr_k0), gr_q.gr_low, gr_p.gr_high ^ (c[3] ^ gr_k1), gr_p.gr_low}};
      gr_k0 += 0x9E3779B9U;
      gr_k1 += 0xBB67AE85U;
    }
    return c;
  }
};
template <class gr_Integer, class>
GRIDRAND_FN gr_seed gr_seed::gr_derive(gr_Integer gr_label) const {
  return gr_detail::gr_tagged_key<gr_philox>(*this, static_cast<gr_u64>(gr_label), 0, gr_detail::gr_derive_tag);
}
}
namespace gr_gridrand::gr_detail {
struct gr_xorwow_jump_tables {
  static constexpr int gr_wide_digits = 2;
  static constexpr int gr_wide_digit_bits = 10;
  static constexpr int gr_wide_word_bits = 7;
  static constexpr int gr_digit_bits = 5;
  static constexpr int gr_stepped_bits = 7;
  static constexpr int gr_first_word_row = 2309;
  GRIDRAND_FN static const gr_array<gr_u32, 5>* gr_rows() {
    static constexpr gr_array<gr_u32, 5> gr_table[] = {
{{0x26294934,0x77bbc248,0x1a87dad0,0x930052d4,0x947e6dd2}}, {{0x5f39c379,0x95e20ba6,0x20e9ff72,0x1244ce5e,0xe8fd228f}},
{{0xd34e34c8,0x63486aa2,0x7ff96712,0xb90b6c6f,0x02756bc3}}, {{0xa7474d19,0x37c549e0,0x140877d2,0x24c43924,0xcd52ebec}},
{{0x7d3f439f,0xf2102b15,0xaf1bed4b,0xf6f1cfec,0x1982ad53}}, {{0x355e3fb6,0x29467127,0x7954e427,0xd3a177eb,0x65a68842}},
{{0xe8f8402f,0x251607a4,0x973ac23c,0xb54f78fc,0x0e384edc}}, {{0xe0360ec5,0xb1c96c24,0xdbb91766,0x666ff5dc,0xf19a7e52}},
{{0xf4688790,0x150b7bd8,0xd8a4058b,0xa544e815,0x84f3cbe0}}, {{0x376a36a3,0x893d50f9,0x3cca775c,0x94188f5f,0x1f7c8c1c}},
{{0x6876703b,0xae8bcf58,0xeb4934b3,0xbe2cf977,0xe6c88e5a}}, {{0xc7d2569f,0xcea9dca7,0x343a9caa,0x9c4f3af0,0xaf3023c5}},
{{0x4860ac12,0x281a7616,0x95ec5753,0x3b99123d,0x299eb019}}, {{0xc1e1cee4,0x8773de1c,0xef0edcaa,0x957d6ecc,0x6ca6ef04}},
{{0x0a8843f8,0x3c8b03b2,0x2a9df47d,0xa3aee006,0xd33edbb5}}, {{0xfcc8f692,0x35aa698a,0x04ebbf85,0x448304b0,0x082f3fd5}},
{{0x72400868,0x63b0aaae,0xb4be5ad1,0x6c55c116,0x308d3b72}}, {{0xf4b205fc,0xacb3bcee,0xbe0ab90f,0x54394e49,0x593dc325}},
{{0x46091d75,0x14314287,0x78720b46,0x30a167a4,0x065ece5f}}, {{0x8cf90477,0xb4616c0f,0x031bab57,0x95bd0d34,0x58b4e878}},
{{0xe22b03a6,0xc5f9c442,0x4e664a79,0xb7cc747b,0x1c6746f4}}, {{0x05b3ffd5,0x0c76e725,0xfe2ab6c6,0x04ea22fd,0xd92ae167}},
{{0xa2eb4e92,0x4db8bde9,0x2d09c65b,0xafac75a2,0x5ffff17b}}, {{0xf0babbbe,0x389edf0c,0x38fc388b,0x4a6a5f81,0x227c8c3d}},
{{0xf1fe0e7f,0xfdebdadc,0x307ab220,0x671e7a24,0xf982627b}}, {{0x757e2541,0x3a8e7336,0x65ff5d1a,0x0cf3ef83,0xacccd129}},
{{0xc39e6b6f,0x01464398,0x53ea2490,0xc869cb9a,0xa3a0de4f}}, {{0x30846fa0,0xc0411a30,0xf235d348,0xc7457994,0x3e3d6a5d}},
{{0x03fcd3a3,0x1098e1da,0x1b363c3c,0x83e158f7,0x6563431a}}, {{0x232fcef1,0x0aa4cf57,0x64ed3f9a,0xe522683b,0x59161810}},
{{0x65828cd8,0xe2c0db20,0x673c5394,0xa2720f26,0x7d30bca0}}, {{0x48c289bd,0xe851cf98,0x845ad581,0xfd70752a,0x2c3e63f6}},
{{0x8b8f1761,0xee90b5da,0x83517953,0x4e89e55a,0xaa61e1b9}}, {{0x8dabec1a,0x153afe78,0x4d57d15e,0xd5a60d9f,0xc63548da}},
{{0xfc625689,0xd6103bc3,0x57462a12,0x49b317d1,0x3c2c1347}}, {{0xd2cdb2ee,0x1ab16af5,0xc654a6eb,0x0214835b,0x0967dae7}},
{{0x7ffe5b60,0x4921cba8,0x55c1522e,0x3319cd52,0xede231f0}}, {{0xc3840108,0x86dfe72d,0x01eb8bf8,0xf726114e,0x1eb9db91}},
{{0x791e786d,0xa7ab727c,0x0872186c,0xe4dc717d,0x4d862872}}, {{0x23d89589,0x7d48ab26,0xb71a032c,0x80bcfffc,0xe9825cd8}},
{{0x32ebaed7,0xad1bb1c2,0x46eff9f5,0xd6fc36a3,0x77c1f70f}}, {{0xda6a9e33,0x534c131e,0x0126f6e7,0xbf523c53,0xfaf485c4}},
{{0x73820c81,0x98b4eea8,0x777e2def,0xd899a9d5,0x7b646c20}}, {{0xf3e510d4,0x6628d427,0x3c2b3dd3,0x32f00f0d,0x9410aec1}},
{{0xd7fdc8b2,0x0e06706e,0x481594ef,0x64f1ea4c,0xd127049a}}, {{0x3398949a,0x8cfba020,0xdc21be0d,0x038d6f0a,0x95a7222a}},
{{0xe448cc05,0x5d7a5058,0x6918ad80,0xdb0c4dec,0xdd93afdd}}, {{0x1e21ea90,0x66483ba4,0x367e8d5a,0x354ec274,0xc46eebcf}},
{{0x3874c725,0xbb82a79b,0x56808c39,0x093bb342,0xfbc29d25}}, {{0xd74ac5ec,0x897f3c02,0xe8ab56e9,0x57289069,0xb7ae5a60}},
{{0x35fc87d1,0xd3c10c3f,0x8daeef7b,0xee90d6e0,0x2d589d7c}}, {{0x507212a6,0xcbc1eac0,0xf32323e3,0x80638da8,0x7055ad3f}},
{{0xbd10a9bf,0x1f201e92,0x1350fc0b,0xa9835f4b,0x6dc012f3}}, {{0xcb6c18ea,0xcc55f8ee,0x9ccb0959,0x016046da,0xc66317e6}},
{{0x57dc156c,0xf035ab57,0xb6e74f5d,0xbf4577e9,0xa9bb7392}}, {{0x1fb67f47,0xc6674593,0x0d1ccac7,0xed51db36,0x6e0028da}},
{{0xfa9d7a45,0x27841510,0x6e957037,0x80fd14b0,0x284380a5}}, {{0x22331f9a,0x71356510,0xea67249f,0x3fb62633,0x99859edd}},
{{0x35c886a7,0x17f4686a,0x648c8fc9,0xd05a7d2a,0x669247f8}}, {{0xea867453,0xaf077e88,0x2b1eccc2,0xf518bb31,0x290b3e2a}},
{{0x2478a121,0x13f1c656,0xda21644e,0x0c9e3042,0xe8e08e30}}, {{0xc3db3595,0x079c5f2f,0xac241f29,0xe1f333aa,0xf2977913}},
{{0xa65a121f,0xb2a90e1c,0xb378e418,0x7293e4dd,0xec86240f}}, {{0xe502f5b3,0x77859d31,0x97e1cbb3,0xea09047a,0x61d5f37e}},
{{0x6b1f87b6,0x95a91960,0x9a4ea529,0x977bd459,0xfa20c054}}, {{0x9f9cce0f,0x93b2d1ef,0xa4a4edeb,0x9bcd3b51,0x9b474b62}},
{{0x01f9be23,0xc31f6bde,0x00a2102e,0x73850623,0x1b7f0d92}}, {{0xd0125f1e,0x4ed9c94d,0x1c236d11,0xd2c444e5,0x8dc288cb}},
{{0x0bd849b8,0x44e105d4,0xff0ace4c,0x3fb97e4d,0x05db9470}}, {{0x84644b5f,0x6e0065f5,0xce1d7542,0x1198b9d3,0x0c494ff3}},
{{0x925e7fc6,0x137503a5,0x56eec4ba,0xee6e06e1,0x9ffcdaca}}, {{0x6add6c77,0xe23f1a7a,0xbd03939d,0x089d429e,0x361f16b2}},
{{0xcbbde647,0x0d4f1a3d,0x0dd76a1a,0x14d2438a,0xc469c832}}, {{0xaaeb233f,0x38c7e51b,0xa40ae950,0xccdd6613,0xa1ef3532}},
{{0x81cece4d,0x545583cc,0xa34e9b49,0x8640a060,0x676911ef}}, {{0xe3ea26b6,0xfb27daf7,0x132c559c,0x0c7582e8,0x2d7cd480}},
{{0xe1a36390,0x59584d72,0x17b503d8,0xf2f84b0a,0x2ad3d5bc}}, {{0xf4a2ec0d,0xa03775a6,0x52bb14f5,0x77d23b28,0xf8af8d82}},
{{0x088cfa9a,0x6b8d55e6,0xbedea933,0x564dd7aa,0x6fcd6052}}, {{0x1cee85c5,0x5e20b31a,0xae442891,0xda5c599e,0x2b5aa0dd}},
{{0x27e2d368,0x96afb95f,0x9a809fb1,0xf2be59eb,0x15181562}}, {{0x4f698147,0xcadb1ef9,0x4301a160,0x76f56e96,0x5bfcc838}},
{{0x2a3fa576,0x16954bbe,0xd66a88df,0x7f8ff0cb,0x11b31cc6}}, {{0xc4fcc6e4,0xa8b45314,0xb7ccc316,0x8591843b,0xe24c2d9b}},
{{0x1c6b9dc1,0x77ca6deb,0xfe7863a3,0x9cc738e5,0xa4dd1819}}, {{0xba38fa76,0xac29e555,0x1e4acf52,0x40d4f72b,0x406de402}},
{{0x9653afde,0xd9d1eec8,0xe40de06d,0xcd895e13,0x84e5897d}}, {{0x44ffcfb7,0xe8fad6c1,0x334c9e72,0x8e2c7185,0x81f8da7d}},
{{0xef4f731b,0x8e9b543d,0x3b99d180,0x539eef14,0xde675285}}, {{0xb929bb11,0xf4fe16c0,0xe88406ee,0x4c936ca5,0x130f27a3}},
{{0x49f4ef2b,0x536d14e1,0xf911a058,0xa7dcec0a,0x8a224160}}, {{0x324459be,0x8e5ea293,0x8e907884,0xed9a3345,0xeb14626b}},
{{0x20920226,0x89529ed6,0x3a97fcf0,0xd0012cb9,0x78bf6659}}, {{0x823c80dd,0xef0d70fd,0x673aa4f6,0xe6ce906b,0xedb5a9a9}},
{{0xf2ec1701,0x968767a6,0x1c4b7480,0xd9bb8992,0x7d006d7e}}, {{0x09979962,0xf7a2c5d6,0x82c38e48,0x80127a42,0xf08a08b1}},
{{0xbd6ba918,0x31bd0c4c,0x22e3968a,0x8153620f,0xfec1123b}}, {{0x118047de,0x9ea4d6b0,0x85d6aa62,0xe05f7af1,0x9298ba21}},
{{0x8cceeb7b,0x424a4196,0x1975f5aa,0xcfd9bfcb,0xbd9b5401}}, {{0xba9c8fb9,0x654467dd,0x9a952590,0xf82cf41e,0xb1612a23}},
{{0xe74b68af,0xdb2914c1,0x2f50f4b7,0x8542d256,0xf7563a4a}}, {{0xa87ac19f,0xf1436db7,0xa9ee16ce,0x5a8e4e62,0x1802786f}},
{{0xcd0dfa2d,0x983bfb51,0xb6031215,0xf7602167,0x095697d7}}, {{0xe216df6a,0x78c47cea,0x5dc6e7a5,0xa963f0d4,0x4855f38a}},
{{0x0c4d125a,0xcf33d881,0xbad2793b,0xe3f0e8f7,0x7a1edae6}}, {{0xf57d28d3,0x8d669c0c,0x01b5082a,0xa671429a,0x0c6b14b7}},
{{0x41c51b71,0x2a30d749,0xbd014692,0x34426192,0x24a1064f}}, {{0x3feaef11,0x53c59252,0x65ed2dd4,0x44de429f,0x062538c4}},
{{0x5503d7cf,0x6ce6ef48,0x3dc07376,0xbeb803cd,0x8531aedb}}, {{0x624d0fea,0xdd40d358,0x67bb83c0,0x2b5620d7,0x75de75e2}},
{{0x7945761b,0x33056531,0xf76fd614,0xb167c08d,0xce6564e7}}, {{0x5ec46d26,0xd29b6df8,0x199a9d07,0x338f779e,0xa948f8a9}},
{{0x92696bd7,0x3512f59b,0x95fc6214,0x523d34e5,0x518d8ffe}}, {{0xdcddf0fe,0x88518235,0x678626f6,0xce56f9d4,0xef687750}},
{{0x956cc882,0xe2dbe05b,0xae02c733,0xb1f1cd4c,0x9ffa0a02}}, {{0x36559481,0xcc8b3745,0xfd65b501,0xe5640db1,0xf42b46c2}},
{{0xf6838a8d,0xbdfc16f9,0x1ddbae6d,0x5a472bd0,0xeadaeab2}}, {{0x5a6c176e,0xc1f55080,0xdc155fa7,0xccc9058b,0x4439088f}},
{{0xa9327310,0x4683a6c7,0x528eb93a,0x98fcbd2d,0xa40e6015}}, {{0xdd6a4059,0x282cfddc,0x3ee612d7,0xa1d5b695,0xb5b3fc6b}},
{{0x578516cb,0x0a3f2ff6,0x86ae1c5f,0x05b4263f,0x4ff07f0b}}, {{0xd8b62247,0xef53c066,0xc11ff872,0x29af863c,0xcf0a47ff}},
{{0x8c9b5438,0xcad0db57,0xbb82f223,0x90726e19,0x4d2643ce}}, {{0xa9a608d2,0x554bb170,0x7490ba49,0x18211fdf,0x67d97d80}},
{{0xd6b46ebe,0x2fbb5846,0x13e31ce3,0x7e45d517,0x945d5c7b}}, {{0xd9e7c1b1,0x480af8e6,0x36e0ea5b,0x4473e4ae,0xd93b3d8a}},
{{0xe9b26197,0x6119542e,0xa1de272b,0x390bfb59,0xf031b7aa}}, {{0xb89326d0,0x5a8655a9,0xfb6e98f5,0x02102162,0x7e6fcf6f}},
{{0xe9d7d3d0,0xcdcbfa2e,0x49009b11,0x384a8867,0x3030c130}}, {{0x27ccdb53,0xac3ad76c,0x0bebde08,0xad78bb57,0x9ffaeae6}},
{{0xdbd52526,0x9d0afdeb,0x4ec684e8,0x30010817,0x03dddc01}}, {{0x2ad9e519,0xa385ce29,0x208bc56e,0xc40e7e18,0x76a771f6}},
{{0x2cd55803,0xe61520a0,0xe03ea8de,0x5477d346,0x255addd8}}, {{0x07eb9a9f,0xf45e770b,0x495378e6,0x204ad0e1,0x6fff20e1}},
{{0x75469f1e,0x0d234188,0x17e97c2e,0x701883f5,0xf7ee55d8}}, {{0x098cf989,0xead0e3cd,0xac1928a4,0x32f68452,0x1533b3c8}},
{{0x27992d2b,0x16adf15a,0xe49d20e2,0xc48e3a7b,0xb5eab14b}}, {{0xa692b0de,0xe60e0647,0xb5faeea2,0xea210160,0x9c770dd1}},
{{0x8122ceaf,0xc420a3bf,0x280b8f75,0xd6973de7,0x75aa389d}}, {{0xe2e64fda,0x53fc260f,0x4ff930df,0x8b3acebb,0x92d6e23d}},
{{0x1aa27e46,0x7e2ecb6b,0x4f11d046,0x52ddb0e0,0x477611da}}, {{0x5a98670e,0x24ad3901,0x888b2c4d,0xbc8e9024,0xc1f7221b}},
{{0x94f48056,0x0d840d5f,0xd130b3d7,0x3028a37a,0x0e989c41}}, {{0xcb2fec0e,0x515a7310,0x4f28da5a,0x34eef0e3,0x84aaaa48}},
{{0xe90d22d1,0x0dac5377,0xd2f2042f,0x8f13c9e8,0xd1744213}}, {{0xd7590cd5,0x562d74e3,0x4b614299,0xdebfab9d,0x71dc8279}},
{{0x67119365,0x27e1568d,0x9d1879e6,0xa75319dd,0x7d756d4b}}, {{0xb299da64,0xbd242fe4,0x4ff81b7f,0x6c455a8d,0x0955f1d4}},
{{0x72a3c1e8,0x38f9c58e,0xa1363a99,0x2155e1f9,0x1f622bff}}, {{0xb8538ed3,0xa35a196a,0x7a0fdeb0,0x25581e01,0x43e352f8}},
{{0x153e93c1,0x875d5ac4,0xbc135bc2,0x573984fb,0x4856aa2d}}, {{0xd02ec165,0xd7c04318,0xde5a7eaf,0xdee97d24,0xa42bc788}},
{{0xdfadb1b2,0x2f22eccb,0x69d22c0d,0x52f17f91,0x85fa1a77}}, {{0xc03b352a,0x4c63da43,0x2af26601,0x604f4951,0xaf544fb3}},
{{0xede09533,0x199240e4,0x2a435413,0x1d3974f7,0xf642f3d2}}, {{0xc7874ff5,0xede5b5ad,0xe96019c1,0x8a38c347,0x576078ab}},
{{0x9be66318,0xdd523408,0xec7a7ab1,0xd6c3f6e3,0x29d9411b}}, {{0x6c2f88d5,0x32cfbffd,0xf2954ca0,0x1d86ac78,0x86c0ee86}},
{{0xf55a61f6,0x3b4eff19,0xe4ec6ef4,0x6a6273cd,0x4142168c}}, {{0x757560fb,0x0383e791,0xdff3e8ac,0x40eed643,0x6576f7aa}},
{{0x3cdb128e,0x26446a38,0xb5227009,0x40586e9c,0xe2efde28}}, {{0x019ce863,0x393a877b,0x325feb04,0x7c368aa5,0x9525a5d8}},
{{0x4e9bef26,0xe6278cfa,0x852901af,0xa910c765,0xd21a2c21}}, {{0xa4853894,0x3ad8dc52,0x1c547e2a,0x3aca7c92,0xd260d3bd}},
{{0x4c32146b,0x1aea02df,0x19278c4e,0xc9c6bbef,0xab683bde}}, {{0x4e5ba327,0xd8d52e5a,0x593862a3,0xb4ae055a,0xc76fb5b1}},
{{0x1a42239d,0x9fcc2573,0xcda07957,0x647729b5,0x6552fec8}}, {{0x0d7ca190,0xcd49a1e7,0x74121c1a,0x3c0ef69a,0xb17254e2}},
{{0xface5cd0,0x035c1d33,0xdf38383b,0x41ece483,0x38eb30dd}}, {{0x1427dacd,0xfe764366,0x428cd616,0xe58498eb,0xb5e0ad0c}},
{{0x75434241,0xf215c302,0xf124a246,0x1b213dab,0x1c3ae2d1}}, {{0x3d3972b9,0x03ac05c0,0x3b4643cb,0xa70bee97,0x5820fa98}},
{{0xeaf4c5a8,0xc4e60694,0x4ffbe769,0x9b665760,0xce3f916f}}, {{0x9155cabc,0x3331cc5b,0x42bbf233,0x8280d52a,0x9e527cf4}},
{{0x0295f396,0xa9db4c1e,0x64f87bc6,0xbb86a54d,0x263ff15b}}, {{0xfe9fb37d,0xa4b61dc1,0xac099770,0x4f3b098b,0x174cfea2}},
{{0x22eadb55,0x5c4f4874,0x6668fcb8,0x22833c6f,0x73a09115}}, {{0x00ae4712,0x8668e87b,0xecf8bd81,0xa66f1b4d,0xe63d3de8}},
{{0x42655474,0x2d648e44,0xbda9efea,0x831dfac1,0x6ee59d22}}, {{0x11511c26,0x3258aca4,0x3b1cf894,0x032ea793,0x6935172e}},
{{0x752c135d,0x125c41b9,0xa5109927,0xdcd4cbb2,0x77562b92}}, {{0xa7af7a20,0x615adc91,0xa7ce35de,0xf34ee203,0x8390d8c0}},
{{0x9bce4687,0x6d479b46,0x827b8158,0x3869caa6,0x24500c04}}, {{0x3328600a,0x67cc1fce,0x45b6be4c,0x05cfc7ee,0xe3e101e8}},
{{0xa16a46d9,0x9ad136c3,0x09a60d1e,0x7f949d6e,0xadfa5f43}}, {{0xca337093,0xa37fb7b7,0xbae1d964,0x11d9da89,0xfc0d99d3}},
{{0x33d88698,0xf8a2603a,0x61a6df11,0x0cfb3319,0x99c3ba97}}, {{0x575f1aae,0x97d10a81,0xe40459fb,0x96d712a5,0x6a90846d}},
{{0xbeacd216,0x7c98d3b6,0x5e0dfd4b,0xb3f455cc,0x4ce67447}}, {{0xc077857e,0x23fa0806,0x1047f53a,0xd8d45d32,0xbb5b1d67}},
{{0xfce28ccc,0xfee25536,0x4dfaff51,0x9b5e1c3e,0x3912a621}}, {{0xb67196a6,0x52d14ef3,0xf4b8b94d,0x8dd71586,0x8c7c93b9}},
{{0x934c20b4,0x764d84bd,0x7d71fd31,0xc6c95707,0x1c3b5ba3}}, {{0xc3144c21,0xab238974,0x8c7a52ab,0x4a423e58,0xc374a8c9}},
{{0x978cbc7e,0x6da1f1d0,0x0f16b5db,0x0968a4a5,0x9d98d7f6}}, {{0xeae10d67,0x9c6d6803,0x0cf3b1b0,0xb5006d10,0x3d5bb088}},
{{0xa4b9c8f5,0xdd4fc51e,0xc634a827,0xf4aa66d8,0x9f13feba}}, {{0xcfff9445,0x98c067e3,0x7ec016a2,0x4c31b638,0x9ca38214}},
{{0xd855eae7,0x64de9bae,0x6cc9563b,0xe2851200,0xeee56c35}}, {{0x269cf6d8,0x391a09f5,0x55b401b1,0xe6e6ea8a,0x3e66ad87}},
{{0x26611cc7,0xf94671b7,0xf56101fa,0x95b9aa1a,0x61bc6f0a}}, {{0xec7db924,0x6548790a,0xbf572413,0xdf547919,0xb217d47d}},
{{0x489c2a8f,0x8a73c74a,0x82f5f8c7,0xbe238d5d,0x92b2581f}}, {{0x68e9285d,0xd6bb1064,0x2a7f9de4,0x2effe2ee,0xcd0bf0ae}},
{{0x1d843831,0x8dc7dc95,0x69a2e5c7,0x3feb57c4,0x66717f18}}, {{0x297cff8b,0x4a477ff5,0xf3b6742e,0xb3c48569,0xad719c73}},
{{0x598b943a,0x64875608,0x8a67c172,0x0ff473f9,0xa4c39d9c}}, {{0xbe76bf2a,0xafa4810a,0x739ddda6,0x0afca9a7,0x38c9742f}},
{{0x0b86751b,0xd01ad990,0xb0120c98,0x1fc9eb4b,0x7f07fc24}}, {{0x001fe9e9,0xc3138be9,0xb0aae034,0x8cb1385d,0x16e4f6be}},
{{0x69e02b17,0x77001dbe,0xa263cbdc,0xaed84b6a,0xab88458e}}, {{0x3acccd43,0xc50a65e2,0x7b680b21,0xd7b3a1e5,0x93a60566}},
{{0x60edf750,0x8ff7170a,0x600f30d5,0x7bd845b4,0xb0f2c405}}, {{0xa3e0c48a,0xf62e1e18,0x6c572cb5,0x054c64fe,0x96dbf985}},
{{0xc14c8269,0x68f8248c,0xaa38f6b5,0xaae6214d,0x630f3dfe}}, {{0x7fd69945,0x8427fa3f,0xab98d76e,0x203c30e0,0x4c836c9a}},
{{0x11461f3e,0x63ccdba2,0x9527af02,0x9bf3ecb9,0x44d1d693}}, {{0x286b2501,0x24a265dd,0x1292d3e0,0x2d69815b,0xb684a669}},
{{0xca71e14e,0x04c19d2a,0x1c97e295,0xfdb5a3e4,0xd314745d}}, {{0xb07871fb,0xe7026daf,0xc8f47f1c,0x37897f15,0xd66d49f0}},
{{0xe88df836,0x33863cc4,0x6fb1950a,0x5d0d782c,0x7be0d8e8}}, {{0xaf6e5f80,0x04c8bf79,0x0b63576c,0xc229c736,0xa7d2493b}},
{{0xff64d342,0x4902e058,0x50e97e2c,0x56b3ff80,0x801739bb}}, {{0xa55bf292,0x2ad932b8,0x2a078539,0x84515a78,0x83ce2623}},
{{0x00cc0aa8,0x5c69b199,0xf3e9e45e,0xa5fb4b9c,0x4cc670fb}}, {{0x6e21a1eb,0x1d4ae052,0xb3005f5a,0x0b200091,0x36d30cf9}},
{{0x88fb1333,0xb65f2044,0x4495b06b,0x025a86c3,0x612f5cdf}}, {{0xd435ae06,0xa54c87d2,0x0c4da84a,0x67fde7e0,0x9d58d046}},
{{0x8332f319,0xcc75f5ce,0x5b488f58,0xb0542fb4,0xa9032bb0}}, {{0x474b2604,0xbb308078,0x428e8da7,0xf939d4b6,0x2c9d4412}},
{{0xb56474eb,0xbda23142,0x890758ba,0xf65ee9b4,0xa0b1dd23}}, {{0x1b2e4b73,0x90dd7105,0x1d6b6064,0x177ad2a8,0xc46dec70}},
{{0x175bb995,0xd07ac414,0x674c0b55,0x5ed31a06,0xb1d70428}}, {{0xce200395,0x0ec5ac6e,0x51455e3a,0xa072d2d1,0xbfedd2c3}},
{{0x4210b4c3,0xe88c5d5c,0xc7776193,0xdce6a6b3,0xb354b0c7}}, {{0x6bb92b2e,0x9b53abb3,0x34e63822,0x7878081d,0xc687cac2}},
{{0xec870931,0xf6bcef53,0x92439da6,0xfac4e3f5,0xa4859177}}, {{0x0abbbef5,0xca2a3597,0x71e5bb41,0x1facbb3d,0xcd716985}},
{{0xb3ec08c9,0xae462c30,0xc8d23055,0x038f1704,0x0896ed64}}, {{0x673c6826,0x7970589b,0x50c4b02e,0xf5833b5b,0xba027595}},
{{0x9c5de076,0x9e1892e2,0xa1a74a01,0x4134c7b9,0x67992eda}}, {{0xfa175de1,0x5daacd41,0x55c58409,0xf1ffcfa0,0x695ed75f}},
{{0xb173414d,0x9761c9fc,0x996d07d6,0xa805b01a,0xe2e4f392}}, {{0x96ca5b14,0x0a79e7f3,0x112cfd7f,0x7d91df24,0x175aacea}},
{{0x2853c8a6,0x7cec61bb,0xa2f84199,0xf5221af8,0xe3c6f1ce}}, {{0x7a232a94,0xace54ca8,0xe5f6a2d5,0x75e7e2bf,0x58c26953}},
{{0x59bd4117,0x43e2d2c0,0x9521cfc8,0xf34d4b44,0x0e562b39}}, {{0xdd6672bc,0x67265d0b,0x2fbde7c9,0xe6a04563,0xd57b5d04}},
{{0x6fbe64c6,0xb1c8722f,0x97a22479,0x5854e6e8,0x7414e9ff}}, {{0xae983a18,0x76de9cfb,0xfdb9f172,0x8ec31ec8,0x7ec78d2e}},
{{0x8e3fdbdb,0xc10beaa5,0x8908597e,0x790eb147,0xd84c8d28}}, {{0x11443f19,0x2662ef71,0x2cf9bf90,0xd9a18bab,0x1dc7804c}},
{{0xc26d16be,0x6bcb5c94,0xe636cda8,0xebf614a0,0x8a9d3cc7}}, {{0xbabb9cf7,0x2112fd57,0x9ea6e45a,0x3755a647,0x4008976f}},
{{0x802f85cc,0x055feec3,0x8b105b40,0xadbe35c4,0x173b5c58}}, {{0xb3a15db4,0xc6df3330,0x1a8be751,0xf1e4b221,0x6bb61c05}},
{{0x796d9120,0x7ae65ebd,0xed1a351e,0xd7b020d9,0x98c33b0d}}, {{0x7f2c5c31,0xc350fada,0xd7a87d61,0x60f02c54,0x18638e98}},
{{0xca716c05,0x552a464c,0xe08e6959,0x2db6c39c,0xeba90d28}}, {{0x9d7cde58,0xf29cbfe9,0x3edd04b6,0x3cce700e,0xe3090190}},
{{0xc64b0ea6,0xcf2c4c6e,0x86752421,0x1f444630,0xbffaf380}}, {{0xda01ec84,0x3ea7bc31,0xdbc655fe,0x3c44aaa1,0xc6076aef}},
{{0x13601a22,0x4439db44,0x181892fd,0x30b45061,0xa3c49a70}}, {{0x963f2f69,0xdd17ed31,0x3c04cee6,0xcfcd93c7,0x162a00b0}},
{{0x1e84374b,0xeb556872,0x68bf5d3d,0xfc405d82,0x8b8c7cce}}, {{0x86cd0e17,0x790d7305,0xfc8b58de,0x99ec7110,0x5a23af46}},
{{0x57b9ebbf,0x095c0892,0x077bc2d9,0x25a7387f,0x64a558de}}, {{0x4f2d9dec,0x110ca592,0xb38ef99f,0x88287e99,0xf7f3acac}},
{{0xf2f82b8a,0x949d3271,0xbd8d262e,0x1596972e,0xde0417b0}}, {{0x68263964,0xeb469f17,0x23d46bb8,0x3499909c,0x7db2198a}},
{{0x0e93740a,0x6079259d,0xb9aba2cd,0x5a54f042,0x8268ab4d}}, {{0x944358b2,0x02ae7e08,0x0daa878a,0xf46aa0a5,0xe9b61d21}},
{{0x0b46752e,0x48f43c6a,0xd2fea2b8,0x22474f15,0x92baf174}}, {{0xa60b2cad,0x1db4d729,0xa4cdad96,0x689a3ab7,0x38dfab61}},
{{0xf596cc5e,0x3bb75a0f,0x129238b4,0x8f430f80,0xb58b9ae7}}, {{0x90807fa1,0x25e7eb2b,0x9f491d7d,0xc60f121f,0x71b81ef1}},
{{0xf58de1ee,0xb6006df1,0xfb7e4e65,0x514ad06a,0x9ecd3a21}}, {{0xf5912073,0xf64b1778,0xd0b0352d,0x6a3f7686,0x36fc6643}},
{{0x7bca550b,0x43372b88,0xa7704aec,0xc8b3b317,0x634eca32}}, {{0xe5230f84,0x095c41d5,0xfdd6698e,0x40e09a43,0xbf9eae58}},
{{0x14f169e1,0x1ae80fad,0xddfa3baa,0x90d35c4e,0xc9fe7607}}, {{0x02124a92,0x423eeff7,0x0d900a71,0x98ae1ce3,0xd4c6c62a}},
{{0xa68e8cd3,0xd966e7b5,0xfa217b06,0x9a6d798b,0xc23772b8}}, {{0x17f51e57,0x5ab08529,0x095da4d5,0x3d220a34,0x8e3dbd09}},
{{0xf6165ea8,0x016fd31c,0xdc392521,0xdad2e1a5,0x8fd49822}}, {{0x5bc09352,0x8e2a880a,0x00ae0490,0xe094f6c0,0x5a879374}},
{{0x91844f72,0xabfb8081,0xf631ace4,0x7f23bceb,0x94db6770}}, {{0x3dfd5ea4,0x0f2d2711,0xae7a5001,0x2a7ae6ab,0xceb0ca64}},
{{0xe755bca1,0x4ed733d3,0xe835b808,0xb95fa9dc,0x64f8b023}}, {{0x96774e8f,0xbd850d73,0x904fdc0d,0x187688bc,0x33b3e147}},
{{0x96a39609,0xe8f42c05,0xaa69c33b,0xda802e70,0x196d892b}}, {{0xce29ba77,0xacbeaa59,0x081c333a,0x838f48cf,0x9554023c}},
{{0xdcccb339,0x330bf90e,0x5f353d09,0x4e75c41b,0x4eaad5b1}}, {{0x5a877daa,0x941a41b6,0x85392e70,0x41c89244,0x9c9bc7aa}},
{{0xe7129e7f,0xe1c0ad9c,0x4416ed1b,0x676391e8,0x1e507ad3}}, {{0x1a41bc01,0x1ca14f2a,0x595940b8,0xafd23420,0x69810b3c}},
{{0x10086fd5,0x47e4adc4,0xac983a31,0x4fbf3a3e,0xa5b2461b}}, {{0xf2654aa1,0x198a0f52,0x39bfbc60,0x41cb395e,0xc9a08a92}},
{{0x8adb8a6f,0x99de3ecf,0x009241ac,0x9c0bfa2c,0x15fdd7f0}}, {{0x9e781bc1,0xada21cc7,0xeb750a6a,0x3978418e,0x6b524ce7}},
{{0x91d4a059,0x8ca904c5,0x31facba3,0x91fee978,0x98449c87}}, {{0x86821f9d,0xa38adba6,0xd4b53217,0x6c0eec5d,0x89751eeb}},
{{0x921be1aa,0x4853258e,0x0bbbbacc,0x44d4e6ee,0x1e58465d}}, {{0xb911f587,0x7c510c1b,0x2a9e6a83,0x847069ae,0x61968bc1}},
{{0xb8530b89,0xcadbe344,0x412cbf1a,0x64433089,0x3cdb10a8}}, {{0x0fbd6356,0x4a5a67ae,0xd5f6e776,0x36dc3964,0x57d83f13}},
{{0x3dc324ba,0xf7bc8908,0x22db8429,0xf8e3e279,0x49598aa2}}, {{0x90797149,0xc3784f85,0xa358e857,0xfd3d6638,0x6d4d8128}},
{{0x08cf09f1,0x2144ad01,0xa23f0152,0x47743390,0x82c064fe}}, {{0xefad666e,0x1cdf671e,0xb6ee8356,0x3d37d7dc,0xd400d973}},
{{0x4d9fa9cd,0x574b5080,0x0166dafd,0xb1c4df00,0x2f7d765a}}, {{0xae0625cc,0x977879d8,0xc55a5e1b,0xa5d0aedd,0xc07ae353}},
{{0x9050a2f4,0x68ca7860,0x496408f1,0xf5ed0b25,0xd411a690}}, {{0xc7be51c0,0x780fdfe3,0xd0cabc99,0x20a6c40b,0x900b13d0}},
{{0x2bc91d96,0x0884d5c9,0xdc01d94d,0x1583ca7d,0x8e5e838b}}, {{0x4e36979d,0xf349cf0a,0xf11ed8b6,0x6a2891f6,0x076b6fbd}},
{{0x40f09463,0x352c564e,0xff223fc2,0xd0d40a2a,0x4a0f6a00}}, {{0xaa133268,0x2b042985,0x5df7a036,0x0a91da28,0xaee4a1c6}},
{{0xcc91078f,0xcba6856a,0x29c940f9,0x9bc45a6c,0xb842064f}}, {{0x78fbd210,0xccc54f4f,0x9872d54f,0x33f3a338,0xa86b709a}},
{{0x88f02282,0x9e4a4efa,0x10b613db,0xf06f1ec2,0x38ee3b06}}, {{0xe476ed32,0x2071dfdf,0x56e2e8a3,0x60c8877a,0xa832bae9}},
{{0x34fbd093,0xdb4458ab,0x08a24b04,0x265402eb,0x6484de91}}, {{0x0d00114e,0x4c2c0cda,0xf5099881,0x004f3f0f,0x529854b0}},
{{0xbab0ff48,0xdb2cda00,0xd7a0ea92,0xebaea607,0x02faa886}}, {{0x8159e394,0xc622cbf3,0x41730442,0xdb286292,0x66431371}},
{{0x1db55b03,0x06fb75f0,0xf5b34e79,0x02da02bb,0xa266feeb}}, {{0xb3c82bb6,0x371d03b2,0x8142f350,0x0691f2e4,0x41cd8306}},
{{0x63e9d5cd,0x34d910d5,0xb9ba0ac3,0x142a89f9,0x7bb3ad8f}}, {{0x0950b4cb,0xdd90b2b5,0xc690dbc3,0xc51e0797,0x3ddf46e9}},
{{0xeaf9140f,0x8b2c1db3,0xb7b6b5d5,0x570c9765,0x37acf450}}, {{0x53fe8baf,0x3c5c72a6,0xed054d17,0x74f90888,0x3baacacd}},
{{0x3c580f18,0x41a06629,0xaada44e2,0x16363ebf,0xdbb8376d}}, {{0xe7fd431f,0xa095b119,0x5333772b,0x60313f66,0xd489e561}},
{{0x590946b3,0x62d90dfc,0xa21b0f55,0xc231ef7e,0xcf0799dd}}, {{0xee7ed0ad,0x53de6cb3,0xe99176dd,0x32c600a8,0x2fe72855}},
{{0xecd6081e,0x3936c183,0x9276c336,0x296b34e1,0x88d3de87}}, {{0xcee592c6,0x80f5fe94,0xece8c42f,0xcaa778f7,0xdcba171d}},
{{0x283637e4,0xeb9df999,0xe680645d,0x12b26786,0x89e837ab}}, {{0xdda115b9,0x3b75cde2,0x6410049c,0x48cac081,0x5f0cecfd}},
{{0x280597b0,0xf23f88ca,0xa1c9580b,0x30ea24ab,0xd883f489}}, {{0x7e08de2c,0x322b19a2,0x65e1ba1a,0xbc792001,0x6e3d4fe8}},
{{0x6108a011,0x5d43acb9,0x3dd6b644,0x021e73cd,0x4b444f3a}}, {{0x01551b5e,0x885f6569,0xc710bcca,0xd8d71959,0x18fe66f5}},
{{0x2c87a86c,0x11412b6b,0xfd3e26b4,0x509306c4,0x27b470b0}}, {{0xfeece51a,0xf159ed1e,0x80eb5e22,0xa4664511,0x75bd821c}},
{{0x2f7f6cf9,0x60dadcb3,0xdda5bc3b,0xd44bb12c,0xda65a41f}}, {{0x579d8873,0xe4b888d5,0xab194c81,0x2c6ed5cc,0x8e35e0ba}},
{{0x44038593,0xcdcd99de,0xfe720a98,0xe93d26d3,0x9569c8d6}}, {{0x5da85255,0xb52ab281,0x78549bc8,0x823ff12c,0x9a041e64}},
{{0x38eb3aca,0xbb6a02dd,0xa05af846,0x6eb47305,0xde0f275e}}, {{0x478fa435,0x9853b18c,0x4e0840db,0x63aa4e81,0xa7131a7a}},
{{0x975965e2,0x8a724c0f,0x777caeaa,0x7a0bc6cc,0xe9b64fbc}}, {{0x6d08fae7,0x91f0a0a2,0x614a560b,0xd043ea2d,0x552d94e5}},
{{0x48de0afe,0x43229733,0xfa11511f,0x33b6f0df,0x876fbaa0}}, {{0xa81c205e,0x381cc1eb,0x7ab0722a,0xf2cf6ef0,0x8dec89b8}},
{{0x4eae7f82,0x785a9319,0xa9f73eaf,0xc25e0e36,0x15b8be28}}, {{0xe299b8de,0x963daace,0x2dd462a2,0x3f2a613a,0x8dafc90d}},
{{0x1c296892,0xa87612a1,0x0fb22af1,0x738ba933,0xf833f7cd}}, {{0xa52023ff,0x962d3d36,0xb339c487,0xbbb55669,0x2788dfff}},
{{0xf6efba27,0x993a631b,0x07c229d8,0xbe57dd64,0x304b7574}}, {{0x714f1f2e,0x1d45974a,0xb942316d,0x430382ea,0xf7436ca0}},
{{0x2fb834a9,0xd75f0190,0x120748a1,0xc5802f62,0xe6abb78a}}, {{0x71a743df,0x4c5a28d8,0xb634033c,0x3a2277c3,0x3593cc48}},
{{0x3c600844,0x2e8eaf0f,0xaf6e8029,0x14ecc82c,0x7917ff02}}, {{0xa116e67c,0x23711e06,0xc679f860,0x7bd737fa,0xa6a5cf49}},
{{0xc6c493cc,0x4b87ac82,0xb157ee95,0xaf418674,0x44d8d764}}, {{0x19623d30,0x5e6cff3b,0x5be456b4,0x69ca59d4,0xe8dd53ae}},
{{0xd39ad29f,0x25ba5554,0x24293d9c,0xa1672284,0xb367f061}}, {{0xe423b327,0x26e609b0,0xd63fb639,0xa1384ba4,0x5d161eac}},
{{0xc2b561ee,0xa244c52e,0x612f3ff3,0x69b2eb95,0x801b6f22}}, {{0x28943c15,0x0ebfe41c,0x67f8ce8f,0xc2e40102,0x8d676a37}},
{{0x38c1a4ab,0x1c10c175,0xbe19a7ca,0xa87e9a3e,0xc227c791}}, {{0x5cb64892,0x68d9a512,0xf6b21708,0x49683fb7,0xabaf51d4}},
{{0xcbe65da9,0x14e034be,0x55c8901a,0x3e2c6573,0x42d7eeae}}, {{0x9b845caf,0xa7d22ba7,0xfc93b64f,0xab07ba4e,0x182f36c2}},
{{0xffad1aad,0x100514f9,0x975df375,0xdb49a05b,0x98bf3e27}}, {{0xf63cbf7e,0xf25bd6c4,0x6f2062cf,0x3132bfdf,0x0bad6215}},
{{0x4909e165,0xeff57473,0x112c59ca,0x913fc497,0x238cb90e}}, {{0x4761458f,0x890c1478,0xfafc9503,0xee077093,0xa2ca8e73}},
{{0x3d8db2bc,0xb37efaec,0xda29ff1e,0x85bc26d3,0xe9816449}}, {{0x7099d55c,0x86770dbf,0x5e0f2890,0x0725c9d0,0xf328ed7c}},
{{0x867eb815,0xe28ff627,0x70d564a0,0xc2f79aef,0xf38261e8}}, {{0x0c01f867,0x2f51a41b,0x00cfa44d,0xb0c7ba92,0x673d9701}},
{{0x06a83240,0x9a6631a8,0x14d30816,0x58bb41e8,0x28dffa28}}, {{0x12c34274,0x8cdee2a1,0xa4babb72,0xf6adcf6a,0x79d0d8bc}},
{{0x7b4a4146,0x94a90c6e,0x6f26f706,0x8efa4c97,0x70a6cf50}}, {{0x840dd8f7,0x30cf0656,0x3afd531b,0x2c2c0bb8,0xf7129dea}},
{{0x46fee4c3,0xde8f6d08,0x88b51e20,0x200a8b0f,0x6bce755b}}, {{0x43ff2e98,0x4a1037cc,0xfb45e6bc,0x5130212a,0x908355ac}},
{{0x74502d06,0x33fc18a5,0x1ca3cf87,0x7b69b433,0x6519b6d7}}, {{0x726be667,0x224faf8e,0x45aa6b8d,0x028fd575,0xd117e3e0}},
{{0x4b1a4bc0,0x220c968f,0x55a1291d,0x918594b9,0x95288664}}, {{0x07b56ce8,0xb5d2721a,0xd5c62b77,0xb03b1781,0x530b1aac}},
{{0xaaeaea29,0x24c16dfd,0xe810797b,0x033e1342,0x6ddcf745}}, {{0x06c55da9,0xbdb28929,0x33f2ad7e,0x5deb3ab8,0x2825e291}},
{{0x3d8b2678,0x33483c1d,0xd7ee4ed3,0xa0175f54,0xa58453fe}}, {{0xfacfa257,0x7710b264,0xf70e8f39,0x1f76058e,0xe3f13f3c}},
{{0x8fa8ea72,0x018e3f65,0x24d5a42b,0xc7a07c17,0x820e9d8d}}, {{0x33c066fe,0x6520ba51,0x9fd1a3e3,0x2307fb26,0xdb601185}},
{{0x5ec833b0,0x265f54d8,0xaf9b1008,0x67837dd8,0x9c841ed0}}, {{0xb9084dd3,0x2fe10b5b,0xe5720b08,0x39ba34fb,0x34c044e9}},
{{0xa024acc8,0x60fad846,0x7983f9d8,0x468c3ebe,0xf76f6590}}, {{0x1280ff76,0x1ce7dff5,0xb72e06d9,0x5b2309b8,0xbfdab9ff}},
{{0x3109b885,0xd30da378,0x598fbbda,0x9e676f55,0x8904c22f}}, {{0x043b0fb1,0x9ef1bf6f,0xbec061d9,0xe08a9e3e,0xbd5f91fd}},
{{0x9dab631c,0x03ec8b2d,0x1d163f5e,0x3fba0d3f,0xbdbfa574}}, {{0xe2ddf2ec,0x91493203,0xa423456a,0x48b7bb7f,0x09927b21}},
{{0x406d193e,0x7ade63c3,0xaa61ef97,0x94a85559,0xaf539026}}, {{0xae78e032,0xc1fe3b40,0xbec39b9f,0x325ba5c5,0x4722c112}},
{{0x68ad2966,0x44d75b46,0xd06e410e,0xf8766e93,0x31c75edb}}, {{0x884bc48e,0xe8c7fa0d,0xe7c8858e,0x9989abdf,0xe78c7f8e}},
{{0xd2abcaca,0x16d0a725,0xfbc113f6,0x004ea2b3,0x0c082991}}, {{0x7b07b700,0x805fadbd,0xda83f403,0x01237a18,0x0ed816db}},
{{0x9e24db26,0x05838d96,0x081e0678,0x4db42e19,0x0630535c}}, {{0xccbe50ad,0xfb239969,0xb6afc8eb,0x478d909a,0xcc7f52c7}},
{{0x64994dc7,0x7309be6b,0xc9ac3134,0x7adfa0aa,0x5e7ef1bf}}, {{0x01a6bf01,0xe5597252,0x29840dbd,0xb62eb7f0,0xb5204c8a}},
{{0xafcecd77,0x0d141d80,0xab9e70a2,0xe1ca48dd,0xd076b786}}, {{0x42a35bff,0x27578002,0x79b501b5,0xdf1d66b9,0x7d71ca17}},
{{0x1d34bd79,0x9708f977,0xd956f949,0x0e30c0c0,0xf9139268}}, {{0x91901216,0xe938330a,0x7f2fe61a,0x748a4cca,0xa76ec0ac}},
{{0xfe573d60,0x05b2c238,0x2545df8d,0xb82c65ef,0x7d17a825}}, {{0xc9dea430,0x1dc1a24e,0x116da80f,0x445e8e07,0x110c82b2}},
{{0x834abd1c,0x6e0e7c53,0x8eb44de1,0xbe5500c7,0x486a55e6}}, {{0x865786bb,0xe84173a7,0xd4fe4cef,0x71ea4ce3,0xd9400bc1}},
{{0x4ef58f60,0x84f28007,0x736da7a2,0xd052ef23,0x23f30e05}}, {{0x6ab7d35f,0x714c0b89,0x0f83cf03,0x64fd425e,0x92578630}},
{{0xb12059b9,0xf0428077,0x5423bea9,0x71c88b1c,0x31bc770b}}, {{0xcd64471d,0x59287119,0xcd1a6f98,0xf3146e3e,0x4db9df5b}},
{{0x72bf4d04,0xd5695932,0x0dfdf55d,0x99966f59,0xb339b66a}}, {{0x5c81bcd6,0xbc6ed3d6,0xf91aee4a,0xda6c8e29,0xf6a0e3fb}},
{{0x07f4991c,0xb6da7286,0x240494fb,0x05809f71,0x4741f38a}}, {{0x84faeed0,0xa6ed4968,0x3388c059,0xa0fd40c5,0x569cfa70}},
{{0x0c53b1fa,0xf9cc8dd9,0x62871795,0xb7b5a64c,0x74249d8a}}, {{0xcc5e8eeb,0x75c050dd,0x2e483cc3,0xca3148d7,0x7a166855}},
{{0xe2b67387,0x440fac09,0xb9b42d75,0xebe7def2,0xd8ad3955}}, {{0x4b6c1ecb,0x3afee11d,0xcaa36c4c,0x3bc7b8d3,0x8da32295}},
{{0xe741198c,0x6eefddc5,0xb4c189b2,0x3d0a6dc6,0xd0fbfafa}}, {{0xf7927bf9,0x6ee0b2ca,0x6739833d,0x4bf059a0,0xe0dd89b4}},
{{0xdf7b2db0,0x88c6a72c,0xd870b955,0xb3f7f4b5,0x93ef3f9d}}, {{0xffacd01b,0xe510f0e0,0x44efa43e,0x5df41441,0xe772c6c6}},
{{0x01b72533,0xc9cab77e,0x40bbf616,0xf9964555,0x65d95a5f}}, {{0x7bd37a6a,0x2f50c5ae,0xcf47ec7c,0x3589eba6,0x7a46eb6e}},
{{0x082b1021,0x4a7284f2,0x99038d18,0xcf1fa36b,0x1252b553}}, {{0xd01ee4e5,0x5bf3cf71,0x22ae48e5,0x30bd4a50,0xbe6bf954}},
{{0xec7ed92e,0xbfb983bd,0xbb4bcfe9,0xa840aae5,0x3d12182e}}, {{0xc741910e,0x97f2f7b7,0x96d5ccc5,0x676cbaa2,0x8b3115e8}},
{{0x72344d4d,0x7e15894d,0x1b78a517,0x4473c5c6,0xcbecc0d2}}, {{0x05309102,0xaec1d14a,0x9c561089,0xe4f91748,0x0759170e}},
{{0x9dd59ea8,0x09f42426,0x6e30792c,0x1f281772,0xcd1ac655}}, {{0x3a2d02b3,0x4ff97afa,0x90a6558e,0x8a7f0e41,0x60d9fda8}},
{{0x3a9b7d6e,0x7156115f,0xef4a5e82,0x9abbb6ae,0xa2af2c5c}}, {{0xd02312a3,0x27478d58,0x8cf195ad,0xf479f681,0xe3e86dce}},
{{0x53eab601,0x4ffac4d8,0xd8ba3f31,0x8f7ceb0f,0xf906155b}}, {{0x8f858d62,0x8f95bc25,0x6323c565,0xbdfe4f82,0xfe095fe3}},
{{0xa7585497,0x5e1c944e,0x21f33fc8,0x6d1a7a20,0xa7cab864}}, {{0x79662fd1,0xbe392ce5,0x7548746e,0x6e4e5c77,0x778c4410}},
{{0xf58fd949,0x590d4437,0xbe921113,0x62b687f7,0x63a2f5a7}}, {{0x9fae7102,0x0d5ef025,0xb8bfe137,0x5b4a7528,0x1388cf75}},
{{0x72f1d001,0xa53bb902,0x87f00e51,0xd4eac366,0xa6b8b1b5}}, {{0x3dec86d1,0x9c8ba432,0x7dcf0983,0xfed32539,0xf5248eec}},
{{0x66662c84,0xf9dda802,0x1e44cd53,0x0e6b29e2,0xc1f0916c}}, {{0xf4d565cc,0x0b617f03,0x42b6278f,0x3a9e93bb,0x2acecd30}},
{{0xda00da0b,0x4789dc53,0xe7ba7e5a,0x710a2e92,0x2aab8197}}, {{0xdfc2521c,0x2b43d611,0x9b47b91d,0xb00ea4f3,0x67ff54c8}},
{{0x4446a5fd,0x167922c4,0xcb81ca8e,0x5dd2538c,0x95eeb018}}, {{0x08dcdde0,0x433e265c,0x46979488,0x9ae385c2,0x48aad181}},
{{0x1383d2e8,0x7305da5f,0xa6df664e,0x0f16f7e6,0xebd8186a}}, {{0xe71ed1e3,0x86052201,0xf31cb06a,0xf2f25baa,0x84d1f9a4}},
{{0xdd259200,0x570cd72f,0x6eeaa68c,0x97f261d4,0x56fb0b8d}}, {{0x57c7deaa,0xe0385d9f,0xaf992f74,0xc31aefc4,0x2afa44eb}},
{{0x7b9afb5e,0x93cfe383,0xe510c936,0xe535c754,0xb4d3e2e2}}, {{0xdc2d3933,0x19322922,0x8ec69b68,0xa4833ef7,0x90ae12e8}},
{{0xc80df9cc,0xda53f5b6,0x1f582c2b,0xc15b8d8a,0xc6940d47}}, {{0x0b1348dd,0xe5f94d95,0x1c940c9e,0xbe05c315,0xf3f4e001}},
{{0x6e3a2a48,0xa474ee74,0x8b8b0d2e,0xf68c61e8,0x064e08bd}}, {{0x6e50ef6d,0xd4060137,0xc0dca64c,0x2ab705f7,0xacbf3266}},
{{0xc57bde9d,0xa435b169,0x794e3373,0x86a86423,0x2558a1f9}}, {{0xc660e027,0xfcdd0c4d,0x452d65ae,0xbcea63dd,0xd64ee7c9}},
{{0x4e51d7e7,0x249d0e87,0xea3cce75,0x3075e5ef,0xeae9c285}}, {{0xe586bdc6,0xe5b3a49c,0x8062a14b,0x70801d21,0xc95ab5da}},
{{0x7653595d,0xf8dd1d0c,0x4ba353b3,0x900c1a34,0x7f18f6bc}}, {{0x50ed2e12,0x13b416d5,0x0efc553e,0xc9e178b5,0x83099fcd}},
{{0x012f075a,0x98ff4ce0,0xd35c9cf8,0xcf665f6e,0xd31b9daf}}, {{0xe66e71c8,0x4e2aa80c,0x07c54c9a,0x072fbd4f,0x9153a3d4}},
{{0x19a12475,0xc20befd4,0x71ba5c3f,0x042fb1aa,0xf5191965}}, {{0x880fbef4,0x14f73ce9,0x1eed01f9,0xa3d47f1d,0xa9f01fee}},
{{0x16f1b146,0x75bf7283,0x7847117b,0x4160b77d,0x17c31582}}, {{0x7c7e832a,0x1598177f,0x06be1ccc,0xf915fadf,0x2021415b}},
{{0xa0b85a83,0x49ed8fd9,0x0291e515,0xa9bf0d8e,0x8ccc1059}}, {{0xfa68e320,0xa04e30d1,0x5b115687,0x5421ad40,0xc95e0e9e}},
{{0x4d412d64,0x398295e8,0x5addc7d7,0x616ff075,0xb53c44c1}}, {{0xdf3154cc,0x6e350949,0x6afe1933,0x91231a42,0x1ee14dba}},
{{0xbb8015ce,0x18388df1,0xfb87aa19,0x02935abf,0x36fe4ada}}, {{0x431d2309,0x2c568477,0xf1782eab,0xbad0625b,0xc6c6e0c3}},
{{0xf997a40c,0x35a993a4,0xe686e441,0xab184150,0xa25a8e8d}}, {{0x41c66264,0xd1357c5a,0xe8245551,0x7510f498,0xaf39e9f4}},
{{0x4d874603,0xbabce803,0x7809c610,0x742cb2ed,0x5a68398f}}, {{0x358e3322,0x093098f4,0x84b95f11,0x0a2d5b88,0x00536965}},
{{0xb0ac4a12,0xbcbd50ea,0xa35d48c9,0xa7554a7d,0xaf1434f7}}, {{0x0716bf23,0x40b30717,0xd7625f8a,0x9a73b98e,0x056f8f7d}},
{{0x70c6892b,0xc5cacf3e,0x683a105e,0x7cdaf307,0xfd02bb05}}, {{0xd68c5f5f,0x18938d9a,0x4b4e3a81,0x5edd738e,0x01b15eb9}},
{{0xed9f8736,0xa218f2cc,0x0e6f9db0,0x1e693a65,0x561574a7}}, {{0xd60d7001,0x3e3e671b,0x9b9c9a94,0x09c76af1,0x067bfb43}},
{{0xbf06d835,0x703fffce,0x19d61875,0x0ef9237a,0x260b4c0a}}, {{0xcc0ce14c,0x1688291e,0xb0f8cd70,0xa5652bd5,0xa9bf9580}},
{{0x678e57f2,0x2b8229fb,0x9fab9f55,0x437c884d,0x39c67fe6}}, {{0xc6e5e6bd,0x69e73b3b,0xe12381d4,0x0fbd3418,0xa622318a}},
{{0xd7361e15,0x3f13b527,0x43be866c,0x2c7acb86,0xd9b47c24}}, {{0x133de1d0,0x361e4422,0xc6131fcf,0xd9719f45,0x9658a164}},
{{0xe2c3e91d,0x8842cec1,0xb843c258,0xebff20a7,0xc9bfdbfd}}, {{0xcf807ace,0xe2c8129c,0x0e94e3e6,0xbf076043,0xdd61dc1c}},
{{0xc489751d,0x9cde881b,0x25cd5a5e,0x84044c30,0x5ee83c39}}, {{0xa5145c46,0xcf84f3da,0xb4f052c6,0x8361d21e,0x4d4302a6}},
{{0x28e18656,0x7398526c,0xf3927bd9,0x222ebf33,0x0f7d5ecf}}, {{0x002dfec1,0xa36791db,0xf1bfde81,0x36c61a55,0x22f9b461}},
{{0xe09021dd,0x61078690,0x84357e14,0xd81d103a,0x070b2e87}}, {{0x98f3c9d3,0x0dd81169,0xa816aceb,0xf250a272,0xa71c19bc}},
{{0x20fffd9e,0x7f5459e5,0x5ed20baa,0x4a172ea3,0x2c63c906}}, {{0x2904e53b,0xc94b362d,0xabdf9e24,0x9cbff5e3,0xf060deb0}},
{{0x52835a28,0xc50314fc,0xe0c61f74,0xe5e17a39,0x82c19460}}, {{0x3e49760a,0x6747492a,0xc8d76057,0x84768536,0x241567b6}},
{{0x75d0a388,0x61a196ad,0x9f0e7157,0x5be902e9,0x2e24af9e}}, {{0xe217bfbc,0xa29fbdb3,0xa92f6f5e,0xafdc1243,0xfd085aa1}},
{{0x4e0b3237,0x29fb0d88,0xc161acab,0x206d9feb,0xde1cacad}}, {{0x014cd1b5,0x9b53124a,0xa3b0bcac,0x5ccd6740,0x14d8bca1}},
{{0xdffcb9bb,0xee3a9154,0x95ae18a2,0x81d5fbe6,0x83824ff1}}, {{0xf081dd1f,0xc1ce8189,0xf3280d3e,0x0da31104,0x9f8f61ca}},
{{0x59b2070d,0xb370dcef,0x66531163,0x3c2d9d21,0x9c85e163}}, {{0x464505c3,0x19ca9a81,0x9b5ddca7,0x0d5da1af,0xf25d6af2}},
{{0xc745928a,0x196c6d0e,0xe165d23d,0x38ad9e4a,0x9a92cfe2}}, {{0x660399c9,0x57392fce,0x4303f792,0xa9314e0c,0x88501bc6}},
{{0xc033426f,0xbfb9e00b,0x6b663c40,0xfddca59f,0xa4f8922f}}, {{0xa5db9bcc,0x827437ac,0xb46c64c2,0x52ff7148,0x8355f0df}},
{{0x78d6ff6e,0x5cf65238,0x72a964b3,0xec37e767,0x96f18c82}}, {{0x6e50cf0c,0xf67ef899,0x1495f4aa,0x93c516bb,0xc5ce08ac}},
{{0x638c8024,0x86f7137c,0x8ce071aa,0x1d9bc708,0x830599cf}}, {{0x27dbe51f,0x864923e8,0xf438aa78,0xd2b33ec0,0x593366f8}},
{{0xf549c803,0x30b9b1bd,0xf61e47fd,0x1ee85aa2,0xab6e4b0b}}, {{0xf5cbddae,0xc015f94d,0x91812c0c,0x8cfea628,0xdd180e2e}},
{{0x2ed0d66e,0x8ff322c3,0x99ec7c5c,0xeb7181b6,0x6e069041}}, {{0xc6c8990c,0x0d1e35e7,0x8748717b,0xa908f304,0x603bd4e3}},
{{0x73493328,0xda66abad,0xa3e81d9a,0x3d947831,0x119787f5}}, {{0x555fac34,0x10f49a35,0x58d37da0,0x6130a81b,0xa7efa04c}},
{{0xc02d47c6,0x2e450dd2,0x8418d2ad,0xa50e6ab3,0xe95e6e83}}, {{0x262cd3fb,0x53c199c2,0x51cf1c5f,0xc71b1897,0xd76a0f7a}},
{{0xff1da0da,0x240e2d99,0x598e1cae,0x863c0dad,0x1b4e9fc7}}, {{0x4b5178b8,0xa2f7b0ed,0xd49a9f54,0xc5699665,0xe09d8889}},
{{0xe8eab325,0xe2f3b639,0x64153c0f,0x27135ec2,0xbe41f434}}, {{0x1fd3b6ad,0xe9ea68f1,0x8441834f,0x5fe34ad7,0xf5efa859}},
{{0x54f59809,0x75e6bb78,0x08fdf725,0xe195dfa4,0x46bfe952}}, {{0x875a6438,0xf65d2479,0x4cae2a53,0xd4b4db33,0x362bf83b}},
{{0xe34d66fe,0x9d4137fd,0xd522360c,0x73e15282,0xaa234618}}, {{0x71e9fa73,0x3810ffef,0x85819e49,0x2feab45f,0x06830aa0}},
{{0x13d27bde,0x29237fb4,0x939b0797,0x6cc20510,0xf3dcca27}}, {{0x7c4d35f6,0x28e3f9af,0x4721c05c,0x0293861e,0x4122a81c}},
{{0x18968f42,0xb43e592e,0x403f469e,0x18c489f3,0x4f9e31c7}}, {{0xb18d49da,0x61f83a8b,0xb8e7cf9a,0x5cf3e0a0,0xd876e2db}},
{{0x1e45b7da,0x15991860,0xe7cf686e,0xe224c3ed,0x00edcf64}}, {{0x37db0c22,0xec061de4,0xd5abe158,0x6412df90,0x1215804c}},
{{0x78bfa6bf,0x6e57c238,0x56181fb0,0xae3c2ab5,0x6071cafc}}, {{0x3bbe14f7,0xd32c33c2,0x9c99691f,0x76fdbe1f,0x669fafd7}},
{{0x3ef28c3c,0x3e319c16,0x9aab1dba,0x50aa9d28,0xdbb5b36b}}, {{0x7107a60e,0x57f9ee54,0x9733cd58,0xcadb07cf,0x3d5d1d7a}},
{{0x8779ba82,0xd6b862f0,0x33185b56,0x8060774e,0x8d70f803}}, {{0x3dbc4c41,0x415910fa,0x64b903ee,0x807b67d2,0x4280f7d5}},
{{0x17a2b590,0x3b33eb67,0xd082197d,0x73285037,0x92352b0e}}, {{0xc894bb55,0x6437166b,0x881cc98e,0x6f52dca1,0xafcd7bac}},
{{0xecff561f,0x674b69cd,0x830935dc,0x738ad032,0xa638aa41}}, {{0x6d4ec993,0xf186a821,0x8cff625c,0xb29369f7,0xdfa27ca1}},
{{0x515377fe,0xd71625a2,0x7a49acc0,0x13107db2,0x200d6d6e}}, {{0xc0db7b83,0x9fa55b17,0x8dcc531f,0x012a85d1,0xcf384aaf}},
{{0xdcac66c6,0xecfb0e77,0x81b17d91,0x23d7d5f0,0xfe2a1152}}, {{0x5db3a655,0xfb5c924c,0x5e045c8f,0x88728383,0xc9aeb2c4}},
{{0x90ad2b21,0xd2d489ed,0xb576088c,0x4e557747,0xbb1218d8}}, {{0x57cf0af9,0x42a96893,0x14c188b9,0xa21c7482,0xc5e771a8}},
{{0xb8f2e300,0x009a0c21,0x87f951b1,0x77e9b983,0xbb55a3af}}, {{0x6e2a5c53,0xd2a4eaa7,0x0c0b53dd,0xb992fc21,0x4f7d9d87}},
{{0x88703790,0xb3401ffb,0x03abee01,0xa2f24846,0x587af6a2}}, {{0x201c0544,0x9f07aa45,0x9964a898,0x9961f0ca,0xc0343027}},
{{0xcb42f55b,0x9565a933,0xf6213977,0x3b71e06f,0xf5c1453e}}, {{0xfd58a32c,0x9452262b,0xe5f4100f,0xf3ae12f7,0xac4c9349}},
{{0xf2429df9,0x8238b7a7,0xdec049fd,0xb8d72396,0x7e183c9c}}, {{0xc9914206,0xbb7e486e,0x1e47eff7,0x203f7b30,0x2d7d9e8a}},
{{0x1a81e55c,0xd79e1697,0x8b69284f,0xbbd178dd,0xc5e50512}}, {{0xcd72216f,0x70154c04,0xaae255b0,0x312d8e3b,0x57999e11}},
{{0x3f2cc6e9,0x48d28911,0x92cf1f6b,0x0a8b1c44,0x314ee7c3}}, {{0x2455df4f,0xae4643ae,0x40d31967,0xb69a3f20,0xa931f1c6}},
{{0x37ccaa1d,0x2d74284f,0xd02caa95,0xc201938b,0xfe8a06a4}}, {{0x9258774c,0xfc9f7871,0x0d061345,0x59f6bebf,0x214a976e}},
{{0xe09b3785,0x7ad2400b,0xe4e8b9eb,0x7ae36ed3,0x35f223b8}}, {{0x7821c2f5,0xa66a701e,0xf6c0f593,0xebafd7a2,0x0671292a}},
{{0x2a7d9458,0x05dfdc0a,0xe818c41d,0xd1c71038,0x256cbd75}}, {{0xae9b1ca0,0xf5b92f43,0xfb5f0320,0x3955b30e,0xe04cc2b2}},
{{0x5e992d2c,0x08cf99c7,0xf0ae89fa,0xe611bbc3,0x6e51d837}}, {{0x523d6311,0x4ed67b98,0x3c2e1083,0x579099bd,0x7b6e59ec}},
{{0x0ce3816d,0x2ba2b04d,0x49b9e147,0xb627d1c1,0x563d87a6}}, {{0x762b0686,0xeb2de476,0xb43c4d3e,0xf608725e,0x009535f7}},
{{0x72c61f8f,0x83f199f2,0x9056f94f,0x8d144e95,0x4e2f01eb}}, {{0x4fd5edae,0xc3e284d4,0xbbbcebfc,0x8247fb49,0xe9afcbd3}},
{{0x7fd0d760,0x8b7d7736,0x613bd553,0x6caed1fe,0x32e1dcb0}}, {{0xad73a1a5,0x7896cfa6,0xdebf7884,0x9c2562bb,0xe3040db5}},
{{0x3d85ba80,0x5eb578ea,0x6f7bdc49,0x2412d05b,0x9a20facd}}, {{0xeb1100ce,0xcdaf5538,0xa2c1814f,0x11f1d8c9,0x312c990a}},
{{0x5d1dfe1b,0xff4d667c,0xa5bd522d,0xf017f1c2,0x641fb9ff}}, {{0x8c036ca6,0x400dc743,0xaa276087,0x36aae44e,0x3243f39e}},
{{0xfde33b43,0xd608a2d1,0x19d138a0,0xba215797,0xe6b28c4b}}, {{0x25e57abc,0xe654da2f,0xeda6af87,0x873cb87d,0xb9cc7433}},
{{0x0e2ccd6a,0xd7ea419a,0x736a52df,0x4aec81d8,0x4574a8b1}}, {{0x14c427e9,0xc744a34e,0xc308546e,0x30d2866a,0x9a7e030f}},
{{0x9be685a9,0x8d1e67c5,0x2c0f5713,0xc54a868f,0x1d61af92}}, {{0xd6b09b70,0xadb7d9d2,0xabdfafc0,0xd4d642c6,0xe17acce8}},
{{0xf7ddf8dd,0xfb451893,0xad05a3d8,0xdf65b7a0,0xc27b64a4}}, {{0xd0f34b15,0x95b1aa08,0xed07c163,0xb187f687,0x5f0c2744}},
{{0xd501a578,0xa09289c6,0xc499a5cc,0xdb19f24e,0xa92dd838}}, {{0x06209b01,0xb85f45b7,0x8e7928e2,0x167e8c39,0x740ac27f}},
{{0x3234fdbf,0x787978f1,0x06719bdd,0x40244fb9,0x239874af}}, {{0x075d1af2,0x431b20b0,0xd32ac1ad,0x47016cd0,0xe91f18a4}},
{{0x6fdc9ffe,0x5e50dc83,0x07bb3994,0x2c2cb17d,0x71e86903}}, {{0xb8fc2d1d,0xb2a789ef,0xd9074a6d,0xf70a2839,0x87285959}},
{{0xab261fde,0xc0b9f4c7,0x5e03f088,0xac5e18b3,0x46e9268d}}, {{0xd387be37,0x66daf2fb,0x8d49755c,0x5e72d088,0x2805b0a5}},
{{0xcb24011f,0x079b580f,0x8983240f,0x6c91115b,0x6e7f6063}}, {{0x76716b5a,0xc744c885,0xb44caccc,0x3206a957,0xff5b36f6}},
{{0xa53ca985,0xb93de002,0x3adbea7f,0x073bf913,0x117437d7}}, {{0xabbecca1,0xc0d23deb,0x14308445,0x9df4da3d,0xf76e8790}},
{{0xd5aad3b3,0x125a9898,0x9b18fd9c,0x754fab73,0x4d05ff4a}}, {{0x71929446,0x48d6a4ac,0x9ee27a15,0x102ec6bd,0x1df85ec8}},
{{0x4d2f855c,0x43e891fb,0xfc324286,0x418d29aa,0xe78c9f9f}}, {{0xaaaac409,0xc611cfd7,0xf97d30db,0x240538df,0x502efc87}},
{{0xf818f200,0x86bab00a,0x297b18cd,0x6680bfa9,0xc3bd8c4a}}, {{0xe8403550,0x3f52a299,0xa8fd5ada,0x79083b06,0xf929c7bf}},
{{0x6fdb06bd,0x0dc53f31,0xc1ba22a7,0xea2e54f1,0x2f091603}}, {{0x7a85e623,0x2af946f6,0x2164da79,0x09df7600,0x19c7e8df}},
{{0xb3d2eedb,0x5bbc2c70,0x600ea451,0xb1f243b7,0xb2b68cdb}}, {{0x2c882bd3,0xca8e454e,0xf43fe922,0xc2e9a243,0x7a992961}},
{{0xe054f26c,0x053825d3,0x1a5998e0,0xb170e0a7,0x63b1d4f6}}, {{0xb1546e1f,0x53c8b7d5,0xf2893f3b,0x83a65513,0xebb15768}},
{{0x558bb138,0x96068a42,0xab444ad7,0x605b79ca,0x0fc36d20}}, {{0x7d654551,0x79f678cb,0x8bec6000,0x5d108e19,0x706fb1f1}},
{{0xbd0cdbc2,0x3e916acc,0x815ea176,0x3ec564bb,0x2e414fb6}}, {{0x8ffd0844,0x35f86898,0xee30911b,0xf21fb02c,0x698f319e}},
{{0xbfcab974,0x63270bf1,0x5703bd94,0xde08a789,0x211195d2}}, {{0x7893bc27,0xc21154a5,0x1437aab6,0xc8322a77,0xdb9abc78}},
{{0x57ce7dbc,0x63103527,0x8b9be9da,0x3d51b51b,0xaf54d559}}, {{0xd78e2af3,0xb3ce6fc9,0xa50fc765,0x582fb834,0xecf56865}},
{{0xbbb006ab,0x6d742e0b,0x2a8a59a0,0xc1b6b8eb,0x356e8ef7}}, {{0x16659619,0xa879cd94,0x41c3b2ed,0x913c1db2,0x56b2f6df}},
{{0x58358e3d,0x1e657485,0x8d824aa1,0x0e664bd9,0x375c8b04}}, {{0x724466f5,0xa1e6119a,0x928ec3bd,0x4f594dea,0xb2e14fa1}},
{{0xb2c51467,0xf8f35102,0x0ea45e37,0x86e929f3,0xf8a6a705}}, {{0xaa4e17f2,0x633bcce0,0x5559c85a,0x9c6a68fe,0x455da1da}},
{{0xdd6cdab0,0x00041902,0x70d2c9a9,0x2b513fc5,0x60cc6ddc}}, {{0x185300d6,0x2b9b2fd0,0xe1dd4f57,0xd081757e,0x227638bd}},
{{0xaf847d5a,0x099ef316,0xd453db0e,0x917e8b3e,0x40ddb8da}}, {{0xaac7056f,0xe76890f1,0x4e1e89f6,0x018cc975,0xc35648dc}},
{{0x435600b1,0x0b3d6488,0x03cbfdd9,0x118f9ba9,0x677b18a7}}, {{0x1fdab1c7,0xfca3c0f2,0x33a166f8,0x23a68ce1,0x84e1a7e8}},
{{0x1b1eb868,0x6a5a3502,0xa9d157da,0x8683bf17,0x8f6b3990}}, {{0x7fc09aa3,0xe2655257,0xe64ab5d2,0xcb0547b2,0x161e1f77}},
{{0x2a1a005a,0x7f670d4f,0xef3df6a6,0x71024f25,0x78188e51}}, {{0xe2afaf48,0x83298d29,0x429d28d7,0x79fc04ab,0xf05c9e9c}},
{{0x44cf86a1,0xe88ad52c,0x761044f3,0xe1acfaa0,0xd9d3e94f}}, {{0xfa536647,0x11b7e9a6,0x5cfffffe,0x9f5816e7,0x5a5872ca}},
{{0xa1ba10bd,0x681eb617,0x748daeaf,0x286a0f86,0xcf4126a0}}, {{0x5580a449,0x0aa24450,0x1693342d,0x670d6274,0x092d1c91}},
{{0xdc2c8870,0x5b1729bb,0x3a1ac692,0x3795811c,0x5aa1dd99}}, {{0x7dcc38fb,0x1ae412c5,0x3a1581a9,0x11d97af0,0x4d21f3e9}},
{{0xb68f1ba6,0x42a9a0ad,0x5aee9591,0x74f36121,0x39db45ee}}, {{0x91c3b576,0xc27305c8,0x54549fc0,0xaea7e66e,0x157d3883}},
{{0x9726b094,0x4fae6249,0xf40bf329,0x02c0b22c,0xe5b6fb64}}, {{0x5674aa62,0x7fe665a4,0x013df319,0xe2a3b7b0,0x46f7b77b}},
{{0x1cb81ef6,0xb3b81892,0xbd15f390,0xe2bb19b8,0x084026a2}}, {{0x4143ffb7,0x33f6f7b0,0xa2404a93,0x1d39b9e3,0x633f2404}},
{{0xe19c5bfc,0x6a9db7c0,0x9ff9fd4d,0xa52650cf,0x8f9ae3c4}}, {{0x1bcc4f6e,0xb92d08c2,0x09e892b0,0x5e25672c,0xd955345f}},
{{0x0962414a,0x09ff28e5,0x400529df,0xa00f9278,0xef2c22f8}}, {{0xb4a05fc0,0x33367ec0,0x3fa16d29,0x0a5403f4,0x84ff195e}},
{{0xb6227b3b,0xac2877aa,0x8d2efac5,0xdc30cb36,0x7f1f6f26}}, {{0x02dc16ae,0x661c7dbf,0x4e5a1a5b,0x9c558812,0x9c06ba57}},
{{0x20a8ceb3,0x3c7997d2,0xb41162d5,0x13e26d0c,0xffb59d87}}, {{0xd3df9bbb,0x05ed2673,0xe44ba0b2,0xe278e32a,0xe896bd20}},
{{0xa06c84fe,0x6bd3383e,0x662111f9,0x6b717b33,0x66b6bf52}}, {{0x1513871f,0x3f44d3d2,0xf7abcc0e,0xf2bdc2c2,0x44323709}},
{{0x30f80828,0xe7fc045e,0xbf3aec28,0x81798bfd,0x6ea19d0a}}, {{0x206ff611,0x3004aedc,0x0092bfe8,0x1d3f02b6,0x9ac97a3f}},
{{0xb783dfe2,0xe5887b7d,0x9889b811,0xb91c32ea,0x2e7ba9d6}}, {{0x27fb8a46,0x3629aff1,0x2f0d35f6,0x326cf635,0xf198e9d6}},
{{0x45721e7c,0xa8de3d50,0x2e647d9f,0x47471ed6,0x5be2e0a2}}, {{0x0bcc9bd9,0xa82e42a1,0x8aed3dab,0x09e14e2e,0x11fa64b2}},
{{0x1394771c,0x92b194a9,0x713e881c,0xaa82278c,0x0550cdd2}}, {{0xb23fa5f8,0xf880136d,0x7ef48f34,0xddb3fee7,0xbc0ec164}},
{{0xfbbe825b,0x77a1efe9,0xd1a3efc3,0x6ac699d7,0x8fb31f15}}, {{0x017a365a,0x49ffa30f,0xb43966a0,0xac6f4f89,0x686eb475}},
{{0xb5f5e6bd,0x9a4e6cc8,0xe7f55fbd,0xc1052c48,0x2bbcc63c}}, {{0xe16c1f10,0x6ef26a92,0x201f8110,0x95d09d9f,0xff784fc9}},
{{0xc47e6061,0xdcd63beb,0xf9b96826,0x4236c6f3,0xdaccf706}}, {{0x1c23e9a8,0x892a06fa,0x05e17c10,0xafcd9bf8,0x3a6ed559}},
{{0xd1ba729d,0xb0c6db05,0xa1afcae1,0x8c1519d8,0x60971404}}, {{0x488f94f3,0xe5b145ad,0xde9a34fe,0x520803ab,0x84aacf7a}},
{{0x8f44af0d,0x5dd023f5,0xdfae5275,0x03476437,0x3666dba6}}, {{0xec79c17d,0x307f3892,0x40814a50,0xb3b5f001,0x0091ea4f}},
{{0x03b8ee0c,0xe53a5510,0x073b67f4,0x16c7cad0,0xfa49484f}}, {{0x00ee4a99,0x93c5dff2,0xb21a4b08,0x123bdda9,0x36022258}},
{{0xf1aedf93,0xbba01a65,0xe85393d4,0xdaa684f9,0x70f6995e}}, {{0x8ebde8ea,0xa59dbb51,0x524cfe88,0x60a8c07c,0x32ea1a25}},
{{0xde4b4a12,0x3ad41086,0xa838e626,0x3eb50780,0xdbec974c}}, {{0x29bd909d,0xf2e218a7,0x44712a25,0x0a097a53,0x8c1b7f41}},
{{0xe45b8349,0x4bf65c66,0xf9fdced8,0xd7a0dff4,0xfac77e06}}, {{0xcb476b51,0xb176c642,0x1d0883f7,0x91df20cf,0xbbd016dc}},
{{0xf62963eb,0x7effe742,0x9fe44ef7,0xd5766034,0x653065e9}}, {{0x016c7507,0xc92a7b8c,0xc4b081a9,0x62945c3b,0x2d812f51}},
{{0x024b5c64,0xae5a06ab,0xc5021a5c,0x31c6309a,0xde128053}}, {{0xd4db0ef0,0x0c9ffbb7,0xd369bc5b,0xd270eb6b,0x585b76a2}},
{{0x2cb6094f,0xf4eccf36,0x2b5b3346,0x6f840dff,0xacad90ae}}, {{0x84ec3921,0x5d4151d3,0xc1dcac7f,0x3cf3fbc0,0x2482c9a4}},
{{0xf327529e,0x5b94bf4d,0x655fc4d0,0xc66f67de,0x31fa0d99}}, {{0x7a156110,0x025df46b,0x79c17f84,0x682a74f7,0x0fe6158b}},
{{0x05ef6df2,0x2b173659,0x869e3c08,0x762d3a84,0x2bfea5c1}}, {{0x65a1a8a0,0x7ab1a452,0xc48704a4,0x31b997e6,0x75474071}},
{{0xcc499d33,0x336b48e6,0x47fd09fc,0xaf60695b,0x1c0bd775}}, {{0x90441dd9,0xa31487a7,0xaa64934a,0x2e4341be,0x650504c4}},
{{0xd9751024,0x9075e6db,0xb564ffae,0x367937fa,0x8acae43d}}, {{0x6324dd30,0xf753efd2,0x7dc1ac71,0x48b35f13,0x2ec8a98d}},
{{0xefd1f50b,0x31a36703,0xe5260f42,0x1acc1c3e,0xf8f8b82e}}, {{0x35d109f3,0x9f49d4e5,0xbb324494,0x4f6b77d6,0x236afd28}},
{{0x51b49a3c,0x545116db,0x72fb5acf,0xd71565df,0x7273f30c}}, {{0xeac6ba89,0x619711b4,0x220358b8,0x3ac7eff7,0xed54080e}},
{{0xfde26040,0x6b4e04e2,0x4a619324,0x2c7eae43,0xf5b6e982}}, {{0xb52e24e7,0x356b7af6,0x0511822c,0xdd106514,0xbbf55604}},
{{0x1fe41f92,0xcb03bd4a,0x088ea39a,0xe6fd75ce,0x6644ce3f}}, {{0x4a585bd6,0xccdc782e,0x7d925b06,0x16a49d71,0xa8a541bb}},
{{0x4fbe293f,0x1867ea59,0x33d514bb,0xaf46a25b,0x919f90b6}}, {{0x7c4ca939,0x8dac408f,0xb86295d2,0x7f7f4c72,0x81ece3e7}},
{{0x9bfb28a6,0xbd566186,0x61f8af4e,0xd35aaa46,0x2f603c23}}, {{0x8b95c72e,0xc167316f,0xf9064713,0xc4c13293,0x0628e990}},
{{0xc798a133,0x5f93386a,0xf60ae5a0,0xd75dfd46,0x513b6347}}, {{0x82c7c47e,0x10e91273,0xa2c5e18f,0x680d7df8,0xa0ee3ee6}},
{{0x2d0108bc,0x5751ff37,0x6b787562,0x9120b5d1,0xe38cdc0f}}, {{0xbb0734be,0x5951c4fe,0x7b3d40cf,0xbd3a7d60,0xa6736891}},
{{0x3761c4a4,0xf0ed6d89,0xcb5942a4,0x4e3ec267,0x47774cb7}}, {{0xe87513e3,0x679a9eca,0x4e2cebd9,0x88186596,0x91f147df}},
{{0xc16a9e7c,0xc000ed1c,0xcfd33912,0x4614d1fe,0xf7fc021a}}, {{0xf47f1d91,0xc3baeb92,0x854858fc,0x789d1ff1,0x939ed92f}},
{{0x111195fa,0x8d71a455,0xa3215b6e,0xac4167ab,0xb47ff553}}, {{0x5b56007f,0x7a018a9f,0x68147515,0x19bbb2e1,0x84ac9d10}},
{{0x77aefefb,0x92ed9f28,0xb57e47b4,0xda08109b,0x31abf9af}}, {{0x4e50e3f7,0xc4775fa1,0xa5071400,0x426e5e38,0x3cfe139d}},
{{0x2391c067,0xd27b1373,0xb38b426c,0xc4e66289,0x4cf6e1bd}}, {{0xb99bde7e,0xdb0c6892,0xdcbb2442,0x84da413e,0xb0abe181}},
{{0xf40bca6b,0x379b1d08,0x8f5425fe,0x5d8fa6a3,0x16247c73}}, {{0xbb147e3e,0xfbbda339,0xbe067826,0x61f6bd3b,0x2622c30a}},
{{0x359e647e,0x92599a70,0x93d9fc98,0x9490d869,0xe6a4f59c}}, {{0xa526a934,0x90adea5d,0xc2459db3,0x3e155c82,0x1dd8b0d2}},
{{0x6536ce3a,0x918bfa0c,0x79386a86,0xf4743f5d,0x202bf433}}, {{0xc4e847fd,0xe590a9e6,0xd0bbc61f,0xca5e69fb,0x0abe01d0}},
{{0x5893f865,0x994d3718,0x4bec6bcb,0xfd22e8fc,0x0f206c20}}, {{0xf7d1bf52,0x0a8e906e,0x4b137cbe,0xdfe64c7b,0x876563a8}},
{{0xc0516cb1,0xab2253f6,0x68351287,0x9663dbd4,0xc93849f1}}, {{0x7f818c48,0x55d7bd5f,0x8ba14800,0x15f2841f,0x50b98066}},
{{0xbfa757cb,0x2f526e97,0x03a0e3d2,0x94eb0bd2,0x9ff1247d}}, {{0x0c130059,0x7df1155a,0x9da648c8,0x9400f492,0xdb60f62e}},
{{0x1784ac0c,0x3e368557,0x0b2dd529,0x5729040c,0x03e374e5}}, {{0xcd17d15c,0x1d1c0e40,0xdfc6a8b0,0xb0909b75,0x59bb1572}},
{{0xc6d4cd68,0x239c9c1b,0x902b638a,0xd19b54e2,0x4a28c53a}}, {{0x1cc3f658,0x7367a8cd,0x2de525a8,0x3d325bb2,0x11840690}},
{{0xaae15e36,0x1ca0aa5b,0x8c3834c1,0x397bc406,0x0a38eb13}}, {{0x03bfe2c6,0xb9e28042,0xeae04bbb,0x3665423d,0x25e866a9}},
{{0xc2a53da6,0x4d6b4fba,0x73ee8373,0xfbc38cb4,0x8faad69b}}, {{0xc411b3e5,0xae0f4a4a,0xc06c7391,0x49ce809f,0x8a0e40a8}},
{{0xfb623cf8,0x12f3f882,0xbc6eb5b4,0xe9ca0a9a,0x4e89fa26}}, {{0xbc9ae61c,0xd13d2101,0x725a6441,0x1a598c63,0x31f79844}},
{{0x336fba12,0x718c1817,0x44b57983,0x48c93a5c,0x4a2c1010}}, {{0xef7f5be9,0xdbeab1b6,0xe58157cf,0x3a50d560,0x8128fc68}},
{{0x72a742c8,0x5f1d31a1,0x6f593d5c,0x1367d269,0x8309b3be}}, {{0xf30b5fdf,0xaf9851ac,0xabdcf611,0x78d0c98c,0x9e4ab05a}},
{{0x4a8f5cf7,0x20981257,0x492a7224,0x4983fe42,0x5e8e3c6a}}, {{0x590873b0,0xcf80d191,0x3fec7ad9,0x51ee113b,0x0a92c7dd}},
{{0x3930294c,0x663cfa01,0x3a150908,0x18c39cea,0xafb77996}}, {{0x4f4d6b17,0xb5903890,0x91be0341,0x56c26e42,0x20a580c8}},
{{0xc772a3b3,0xd64d6432,0xbb833b42,0xbd217bd0,0xa03db146}}, {{0xa0e3fed4,0xe1dccd03,0x5a13df60,0xc2dc4936,0x2c4b8d3b}},
{{0xc87673ff,0xe735c5f0,0x4eb69b93,0x94d8ec97,0x9ac8ca1f}}, {{0x2ae73e99,0xee0f4abe,0x331db339,0x5f630609,0x52464717}},
{{0xf2263965,0x32d985a9,0xccb22a26,0x4d75bd2c,0xacc39d4e}}, {{0xc3cae82a,0x7db7f9c8,0xe1140813,0x6d7e8e3c,0xd10cfd52}},
{{0xe6ab106d,0x767cf1af,0xbd1fb68d,0xb7bb4ca9,0x3b3737e2}}, {{0x6a7cb531,0x1cf8c1f2,0xc6d09a7b,0x001c1871,0x33bdcadc}},
{{0x34ada2c8,0x6cc769c0,0x5377360a,0x1a15554b,0x31e4ee22}}, {{0xd7d7d312,0xb09a7c11,0x51f3c25e,0x41d892d2,0x563c9d2b}},
{{0x6ddeb601,0xb416d76e,0xe709e15c,0xbd4afb3e,0x5af64bcc}}, {{0x5b54ad29,0x80980b77,0xb1cd047a,0x595fb27a,0x9894dc88}},
{{0xb3441bc4,0xb986a9e2,0xcf70bf95,0xf0de0b84,0x03ee15a0}}, {{0xdb9d624d,0xd108387b,0xb722fdba,0xe2b10a36,0x0ff96ccd}},
{{0xa8d01fb5,0xcbab0a8e,0xe1cfda26,0x8fb4b633,0x2331d23b}}, {{0x26e5c3c4,0x3c4ec33e,0x4797bfef,0xdfe3d6e1,0xb0b502a5}},
{{0x3b395fa1,0x47e53ec9,0xa79681cf,0x1f18da17,0x1099fd53}}, {{0x4a7b9672,0x27673679,0xf72bcc73,0xee0d06e6,0x3524738c}},
{{0x3504b8f1,0x44bba557,0x35ac6c77,0x891750e0,0xda6b0c23}}, {{0x53b56f1f,0xb7599e88,0x232616b2,0xcadc95a2,0x3c464173}},
{{0x02db8c23,0xc15e937e,0xb98349c1,0xd4e748ab,0xd1c990f6}}, {{0x1da1b5f1,0x8e60b590,0x4d223366,0x86b3bb7c,0x88934dd0}},
{{0xd0d18749,0xba2faa2f,0x970b425d,0xa8369399,0x5cf2a906}}, {{0xf09d68b6,0xda25a822,0x3997f64f,0x0436fbea,0xc0d51d03}},
{{0x2b24aa92,0x13e8be52,0xd0d9a3e3,0x4280fa50,0x246d4c23}}, {{0x6bafd271,0x85732d9d,0xd229fe37,0x9413f42c,0x0a1ba8dc}},
{{0xb6369492,0x184b666d,0x84d13775,0x7d77c1a0,0x7073c841}}, {{0x509b8fef,0x68c15ca6,0x9bb72d0a,0x28bbac3b,0x5a539678}},
{{0xc7333356,0xe142284f,0x06909374,0x59472796,0xfdf159cd}}, {{0x65500fd8,0x37560b8c,0x5876eef8,0x3a4fa994,0xd9e06267}},
{{0xc9f14313,0xd5b709e0,0x831d284b,0xd3faad45,0x079e50de}}, {{0x9cc43d87,0xf219b5b5,0xc7216c46,0xa526cd52,0x0f798b66}},
{{0xb734ed68,0xb1cce55c,0xcda844f6,0x54e56e8c,0x8d62a3ed}}, {{0x1ba21369,0xa96885f0,0x4ca938dd,0x4c4611f9,0x0104e878}},
{{0x99383365,0x36f28d8c,0xbf8371a3,0x5f990160,0xe365971f}}, {{0x70c72b71,0x3fa53293,0x150f4a20,0xc25efb60,0x551e4dc8}},
{{0x2e983c76,0x054d1041,0x2b5891d9,0x8a4523af,0x8965be52}}, {{0xd87662d8,0x99fb41af,0x0a771e02,0x1b075a2f,0xacb7f74f}},
{{0x69a02bb4,0x3cd8cc1a,0xed6d6741,0xacb11b23,0x2d4cf812}}, {{0x0a2ecde6,0x02f90f45,0x2f9588bf,0x3a7c6c0c,0x49931247}},
{{0xfd38071c,0x81e36a78,0x46dd57e3,0x64ce4422,0xd4bd70f6}}, {{0x2b012af2,0xae82638b,0x24422b49,0x56721a1e,0xc4902714}},
{{0x69f27545,0x87976809,0x4802587a,0xc8e0e1f6,0x761eacfd}}, {{0xfdee11db,0xc56962ad,0x84fce86e,0x4820f323,0xd426673a}},
{{0x9967aada,0xa45a42ae,0x5b4d0ef9,0x7c9dac80,0x4a5cd8ae}}, {{0x4f055d29,0xb5ccfb29,0x8b53b61f,0x1620cac1,0x1563af1f}},
{{0xcf13fce4,0xc56b3d0a,0x7e65e9df,0x36777bf1,0x506ce807}}, {{0xaeb6c03b,0x76bcf32c,0xc4230ff0,0x8a24c961,0x02638634}},
{{0x049e148d,0xaec4dcee,0x16ef81d8,0xe7cbc8f2,0x2a21274e}}, {{0x4c8f60f7,0xd9f3401d,0x4f89f791,0xf845c9c6,0x163dddad}},
{{0xdbf43a24,0xfd618e8b,0x8097e812,0xdbd8628a,0xf6665eff}}, {{0xd2df0380,0x8a83192f,0x075c2e77,0x2416d3b3,0x20709f76}},
{{0x28d25894,0xebc69749,0x1dc598f3,0x6a0712b1,0x8303f59f}}, {{0x17032e8d,0xcd3bc93e,0xc70233ac,0xd1420da0,0x5fb3dabc}},
{{0x4e69577a,0x5bf5bd86,0x1020e11c,0xf7c54462,0xe510f921}}, {{0xa9aac190,0x1743d207,0x30dacc40,0xee484378,0x54546286}},
{{0xab77301a,0xf5520a34,0x36f126c7,0x6c1c87d6,0x5f84d74c}}, {{0x775c17b3,0x66ebe53d,0x6a457798,0xcb72ffaf,0x57d8a59d}},
{{0xae9bd16a,0x2ff1ce99,0x62479b7d,0x4c9da6f4,0xbe692b2c}}, {{0x8a0a3ff0,0x0b4779f8,0xc5b91c54,0xc06a1849,0x1ac91b67}},
{{0xc569ad77,0xa8dd3726,0x143657f2,0x396d3bee,0x458e4e46}}, {{0x19f3cba1,0xbc0faf31,0x079cb68e,0xf8eb4a2f,0x9b1740e4}},
{{0x8fb9883f,0x04b2a394,0x2a8f3466,0x84405e19,0x1fc57858}}, {{0x542853fa,0xd96dd71f,0xbd67b37f,0x807501eb,0x8f64f20d}},
{{0xa25ba872,0x1e75c3c6,0x030a64e8,0xe48907ae,0xcbb7fe56}}, {{0x9ca23352,0xb6ed11ba,0xaea32885,0x5b538b4f,0x910f17a1}},
{{0x45ce488e,0x92254e9c,0x08498330,0x55d16ea9,0xd818551b}}, {{0x4ab99cdc,0x195b745f,0x4d5a800a,0x19351269,0xa97b83de}},
{{0x5d52b8f7,0x4755d522,0xb5339a78,0xc009ac74,0xe25e7e50}}, {{0xae27a0bd,0x74278c9f,0xddd7a544,0x58302e87,0x1449b6ae}},
{{0xdb27a849,0x219a11dd,0xe676e3ad,0x8603624d,0xcae47d32}}, {{0x13d9edf7,0xa824bc5d,0xff9522cc,0x99aaff1b,0x00448183}},
{{0x2b26badc,0x03f2940a,0x28effc30,0xdb5871aa,0x028e9705}}, {{0x46b7be82,0x41700877,0x45982263,0xb4d09d26,0x4f4ca2ee}},
{{0xedc4452c,0x532ddead,0x35902bf0,0xca81e026,0x131606bd}}, {{0xec807cd6,0x2545581b,0xa5eb93e5,0x096b22bc,0x0e8df2c3}},
{{0x89a9c824,0xb5722f3e,0x845a3db7,0x5ee2b337,0xe9a3b2f6}}, {{0x2a0ca55f,0x61d8daee,0x0935d87e,0x9fb7fd06,0x15fbfe46}},
{{0xf44ef75b,0xc35c5634,0xa810e0f9,0x53140622,0x40b21bc9}}, {{0x1110e5db,0x9a60fd26,0x12da190f,0x83f16183,0x87be4349}},
{{0xd8bb96af,0x251cbd80,0xb883b746,0x38a37d7a,0x2acf7b0b}}, {{0xfd7c799a,0x7664d0bb,0xa9120e58,0xaa302461,0xee0dd85c}},
{{0x7eed0957,0xe79b2425,0x56c0726f,0xe046695c,0xd5b0af52}}, {{0x7971ab71,0xa3ed7b3c,0xdc7b58cc,0xd14a6ae1,0x5a08096d}},
{{0x2d6f29ae,0x7b3aab7d,0x41bf487a,0x2c97a1cf,0x54c155bc}}, {{0xe93d1d8e,0x962aaa63,0x8a86775b,0x1ff63414,0xf141eabd}},
{{0x7d37f081,0xa31f4abe,0x6e5f6490,0x8abd6642,0xa09a9b7d}}, {{0x2976292e,0x2e6056a4,0x64bff4fa,0xef15ea5b,0x82c89f29}},
{{0x0062bebb,0xea3d91ad,0xb610be42,0x25d935d7,0xeba24f2d}}, {{0x24a4dbb4,0xbbd680c0,0x926e87bb,0x819c54c9,0xcd9129b5}},
{{0xaf1ff64d,0xbb2fd848,0x02baea38,0x885761af,0x7056fb39}}, {{0x9ed54572,0x5d8aac78,0xc6cea00b,0x13db89b9,0x26753933}},
{{0x915f3e9f,0xc8afee48,0x53fdb725,0xc25e6b0c,0xac59da00}}, {{0xc255e22c,0xb73866a8,0x43d17f3e,0x77948d0b,0xcc6eef92}},
{{0xce0c124a,0xf067431b,0xe4b726da,0x288a5419,0x4e4dc520}}, {{0x126ffbb2,0x4ecde659,0x0c5bb5a6,0x0dd2cbc0,0x1d96bcc4}},
{{0xf3d17af7,0xd86a574e,0x3517d807,0xc89849e4,0x89363887}}, {{0x972e481d,0x90ac4d4a,0xba101b8f,0x40d72d5e,0xfdfb1022}},
{{0xc365f27e,0x68a12d58,0x37976ce8,0xa6d35a63,0x240d5cdb}}, {{0x754783cd,0x5cc2b817,0xaded8bc2,0x974bd6c1,0xf257e525}},
{{0x4083a0ab,0xc3084a14,0x3633622e,0xf57547d2,0xc4cf8302}}, {{0x0c7535cf,0x496adb71,0xe2e79adc,0xd213f0c1,0xde44dd78}},
{{0x36621bf5,0x25a71b81,0x5a9643af,0xdd0e0a82,0x7b41f607}}, {{0x90823875,0xf670d751,0xd7db6e38,0xac3d96e1,0xd72f656e}},
{{0xf67e15b8,0x3fa147ef,0x1c71e815,0xaebe14da,0x0e876d9c}}, {{0x6d42d7bb,0x83c79298,0xab604e5f,0x10c0cc7f,0x46db4fc5}},
{{0xa8c3019a,0x5e10b3a3,0x7c31da1c,0x3ced134e,0xf5e47198}}, {{0xee02d31b,0xd51593cd,0x3b7d8bdf,0x25d3c2ca,0x0c5e0d23}},
{{0xe0463b33,0x50fb00a4,0x7c2e632d,0xdbed6c59,0x766c138e}}, {{0x312e6e2f,0xf56c744d,0xeac920c3,0xd92644c5,0x88fb7048}},
{{0xaf95bca2,0x7eef9288,0x76f5a433,0x6da293ea,0xe2a07186}}, {{0x018b2854,0xdc190437,0xfd471ef1,0x78d45822,0x0748f5b9}},
{{0xc82b8e22,0x44c954b2,0x4b2b1d6b,0x5302ab7c,0xa1bf8e64}}, {{0x8712eeef,0xed844168,0x4363c985,0xeb64c5d9,0xceea0ae4}},
{{0xfceb8dee,0x8a8a5f60,0x8d1d3156,0x45b48845,0x6ef6b6d4}}, {{0x1766d5bc,0x8ed58f90,0xf7e51920,0x9522d976,0x6deed62a}},
{{0xda706843,0xe8a4c3b9,0x7dd378e5,0x52130f53,0x232a058a}}, {{0x1e06b1b1,0xc6dc574b,0x0c28770c,0xc82e7528,0xb69a3531}},
{{0x6293ee27,0x35b2e8fe,0x0397fb21,0xed3a80a8,0x6979f310}}, {{0xe272d332,0x6cb88d26,0xbed6cf64,0x7efa1c20,0xca661ea8}},
{{0xfa894884,0x0093d480,0x19703c15,0xe84588fb,0xbe624871}}, {{0xee068c1b,0xd63f5d36,0x3bda65c0,0x26c83619,0x6115f418}},
{{0xc5a24795,0x7581bf1d,0xa5f605c8,0x29f0f703,0x7ed0d64a}}, {{0xa9a35ad1,0x2291fa7b,0x4bc63a07,0x90e3e04d,0x6021a457}},
{{0xd82cbd2d,0x54e1146d,0x5b797cf7,0x78d74a99,0x954e970c}}, {{0x43dbf296,0x9f42c3ab,0x17216683,0x797fc0d9,0x42b46ad1}},
{{0xb0b82a9d,0x65ca92e0,0x63162843,0xe9716c58,0xcad83ef7}}, {{0x048d948d,0x8dc2096e,0x7eed43ac,0x4c991a0d,0x37446b36}},
{{0x765a454a,0xe39529c1,0x0eafbdc5,0x25d9ddaf,0x91a9c2e7}}, {{0xddc176d2,0x77766992,0x5d8e3bdf,0x0f04b70a,0x1aa87f7e}},
{{0x10dd7343,0xea726793,0xf6259aa6,0xe2769057,0x80f6f476}}, {{0xfa27c226,0x2b95dd0b,0x3717a3e6,0xd640913c,0x69802a51}},
{{0xe2e3820e,0xb817d833,0x936aa871,0x45f4092f,0x71b44915}}, {{0x88198c35,0x26991161,0x795be80f,0x175baefc,0x2d693e47}},
{{0xbd81bd04,0x9fb74ead,0x7326d674,0x10e50538,0x76599469}}, {{0x720d23d7,0x7bf642d3,0xbfe8a04f,0xae2b8cc1,0xbe5a50d4}},
{{0x78da70f2,0x6160bc2e,0x7c13a4ed,0x4a8ae295,0x5989a9a8}}, {{0xd116f5bd,0x23ec0cab,0xdc361a06,0x8227b1aa,0x6ce19e00}},
{{0xac3600b3,0x33cbf7ce,0x5ea08e62,0x41de299a,0xeb4a38d2}}, {{0x9a58e87f,0x1a0e37c8,0x843023fa,0x201fda7e,0xbe93779b}},
{{0x2c7b7f4e,0x7813fbb9,0x6cf45b8d,0xa4bbc87c,0xe29ef2f7}}, {{0xd1b6e912,0xdd50ea83,0x326931f3,0xa7704651,0xe5d68929}},
{{0x74cd71dd,0x7c4681d3,0x63b2d78f,0xc27e89b2,0x0620d379}}, {{0xd663d76f,0x948e5a92,0xca2d151f,0xbfd388d0,0x2614bdfa}},
{{0x637e46c2,0x7b356371,0xf683943d,0xc412bd51,0xaee4ca02}}, {{0x98dabae6,0x64976943,0xaeae8cb0,0x46c430c7,0x9d692365}},
{{0xb2dbd912,0xb80f831c,0xa64c494b,0xe35f64ce,0xf81682ad}}, {{0x73cea79e,0x7ea6ec44,0x820506cc,0x2ef41b70,0xde706ba1}},
{{0x91c62648,0x111c80d3,0x94c70ee6,0x512f54ba,0xbe5e0727}}, {{0xb4ba91f4,0x1b8c8ebe,0x664c263a,0x8e529e45,0xefbe6d89}},
{{0xa23268e5,0x2573fb8f,0x93f69025,0x2f94906a,0xcd9a1712}}, {{0xd2fa8daf,0xfec3739f,0x046d7a5c,0xc8f6ab4c,0xb7e270cf}},
{{0x9d7376e1,0x90afab6a,0xc7c2ceae,0x0bb25cab,0x1932b1f8}}, {{0x58cb10f5,0xdb36e1eb,0xa5f5739a,0xb75eac1a,0x1866e19f}},
{{0xd22c5d80,0xd9e45697,0x82394973,0x2af8d0b0,0x1f772407}}, {{0xfc6abc2d,0xc8c55d76,0xa810dd37,0xbc6dbb0d,0xe6a90f2e}},
{{0x620af64e,0x0ec73133,0x8a7c379c,0xa1a983c6,0x2d94f663}}, {{0xed189480,0x09d9356a,0xc57b9736,0xb13b90dd,0x110ea05c}},
{{0xc62ecae4,0xf1796d8b,0x1796cb9c,0xabb419f5,0x82abe3bd}}, {{0x10e50b9f,0xbb3d1fb1,0x55c3e464,0xb7391733,0xc1a5a452}},
{{0x94740937,0xcf074257,0xab4ede00,0x1e39155d,0x602cb35a}}, {{0x1b8d317d,0x3010fd5d,0x63bc8dc4,0x0eab8230,0xe087dc8d}},
{{0x0988840f,0x8dd5fea8,0x61890588,0xb0a9c08a,0xe3c0e044}}, {{0xef5f4527,0xc5b5d247,0x044ed26a,0xbbd33dc2,0x3dccb440}},
{{0xf9efe234,0xdbd7c9ba,0xb2f5d5fb,0x916a9666,0x15f421bb}}, {{0x3f52c51d,0x1d6df8ac,0xff565d6f,0xb679690b,0x2fdf7cc6}},
{{0xc41c2bc9,0xb1bae476,0x7f6ee6e0,0xe87e6978,0x42ba7a61}}, {{0x70cb9dd5,0x43a3c223,0x98273dee,0x22929cd1,0xc3bd350c}},
{{0x174e4b3e,0xbb8ba9ff,0xbc3ce1c9,0x606c1e05,0x95f9fdc7}}, {{0xdb58b71d,0x40ff9a98,0xd2b7d713,0xff9933bb,0x66df5177}},
{{0x037c10e2,0x24b475b9,0xbcf1d66e,0x96bfa342,0x3fa48588}}, {{0xe50d9659,0xb4352f9f,0xc754607b,0x7b554626,0xe738bf71}},
{{0xb5f14c81,0x29013c13,0xcd9b8da8,0x21d88116,0x062c3b72}}, {{0xb9d83c01,0x2ea596fb,0xcbd3bcd6,0xa69de9ff,0xb0e35b10}},
{{0xe828d752,0x3a667f4f,0xc03795f0,0x5652ce96,0xd5cb4438}}, {{0xbfff8ab8,0x2b066838,0xb7975095,0x638a4ee8,0x7bc89094}},
{{0x4776f301,0xaaac35bb,0x7dfa07d2,0xf527b19c,0xdc0d7f56}}, {{0xb530503e,0x43ba8a54,0x5834c9c4,0x63b5e1f4,0x20b0e7af}},
{{0x3bc32887,0x6679ea32,0xa09ab92c,0xc57fcb04,0x16056de3}}, {{0x239549c6,0x42f96faa,0x7c779c49,0xca7133b1,0xdaa7f76a}},
{{0xb55e5044,0xa114e3ef,0x6c03a81f,0xc5875410,0xa9425e5b}}, {{0xc39f8ba0,0x750056d9,0x7f3354a9,0xdc195200,0xdadbd84a}},
{{0x02b251c9,0xbfb06f82,0x8e243ce0,0xb793ccd1,0x8a17aaf7}}, {{0x7e4b7452,0xcccbdbda,0xc39d44c5,0xb4b18065,0xcd5f56d3}},
{{0x8b27a17c,0xab3a65c8,0x25bc6a8e,0x68879905,0x69196fed}}, {{0xcd34ded5,0xabb763cf,0xebf5997e,0xb363e29d,0xc06be01d}},
{{0x650c75c8,0x39da8e9a,0x7dfeee2b,0x4a669ab6,0xadb29b37}}, {{0x2324f5d2,0xa0c7c2de,0x37f9f88b,0x58540688,0xd076b78c}},
{{0x699123e5,0x5463ed9c,0x7b9210ca,0xd2a5b150,0x0ee7c18e}}, {{0x69d02217,0x3847c69c,0x9d60521b,0x53323654,0x03e41f86}},
{{0x06d5b476,0xa1f62a5a,0x1c1542aa,0xafb12177,0x5f48d48e}}, {{0x214d49cd,0xcd778bf3,0xbad97920,0xb32a1fd3,0xc87b6b96}},
{{0x96843afb,0xc5213d61,0x80c2e1ce,0x48d036c4,0x60e2384d}}, {{0xb264781f,0xee6f1be6,0x72a02dfe,0x796eb295,0x9dc9ac77}},
{{0x03362525,0xd54f03de,0x0df48965,0x8be2e1f8,0x0b6145aa}}, {{0x1227f2cc,0xeb744523,0xccf4d3c0,0x96298b03,0xf668b5a0}},
{{0x52a487a5,0xab3e3a52,0x30fc6d1a,0x1fc9f372,0xefcccb87}}, {{0xb16fee88,0x2ff4ae0a,0x73f9cae5,0x8a938fe3,0x58298508}},
{{0xaf77de62,0x1accfca0,0xcec251fa,0x63e7d526,0x431c2f8c}}, {{0x9bbec2c6,0x303a81a0,0x8ae47220,0xa3e8b04e,0x87e3fc63}},
{{0xf29d81e0,0x4ddd563b,0xb4b88a5e,0x32eb0fbe,0x742a7301}}, {{0x36af5a74,0xe6952dcf,0x0e4f9c56,0xb4700b06,0xab66168a}},
{{0x9ba6e7ec,0x280dbd5a,0xe868c4cd,0xbb71ec71,0x2b2b63dc}}, {{0x7beb065c,0x8840da79,0x4bc39fe8,0xf0841dd1,0xc349e7a3}},
{{0xb3405650,0xf28cdefa,0xf6c12431,0x42942b24,0x5f920b44}}, {{0x3433a833,0x7f6e411f,0x401385ac,0xa9f51b2b,0xc0c1895d}},
{{0x1978c689,0xed0714dd,0xa39f674f,0x7d024a64,0x4e99a45b}}, {{0xfb41d1b9,0xdedfee31,0x1f067ad8,0x973c7c97,0x8894942b}},
{{0xcf8e268e,0x54414341,0xb0472d8d,0xdc315ff1,0x675db58f}}, {{0x80808289,0x52456839,0x9daf8a8f,0x01ac9ebf,0xbef33f54}},
{{0x1341d504,0x450e4ac0,0x99e25666,0x45a18feb,0x2fc9dc14}}, {{0x5545f340,0xe2d4178a,0x42373f3e,0xa5a0a2e8,0xc2cfbd7b}},
{{0xb45268b9,0xeff5399a,0xbb2404e6,0xd2af334c,0x8212f18c}}, {{0x449a15e4,0x47c722d8,0x39f3eea0,0x61721ce3,0x24655d5d}},
{{0xd6c16e74,0xa4564bdc,0xe20458d6,0x61304e60,0x69f4d0a0}}, {{0xcc3b2c04,0xe249114f,0x8ff4f6da,0x85be4b59,0x8f136ba3}},
{{0x687435c5,0xdbacd2b6,0xc6ec5b96,0x07118f4a,0x7478b79a}}, {{0x2336591d,0xfe269dbf,0x289d79c6,0x1883c211,0x8ab5b459}},
{{0xff53391e,0x078f5405,0xb05637fc,0x2e4a0260,0x85a35be7}}, {{0x98033e2f,0x9fa0e821,0x1910ad3e,0x763bb4e9,0x59ba7a89}},
{{0x8844cc75,0xa5e2346c,0x4b9226d4,0x1acd9585,0xa76f26da}}, {{0x36af26fc,0x834207a1,0xc4e177f1,0x8c396b00,0x3d024e92}},
{{0x35cf7d7d,0xcaa8da1c,0x57aa0020,0xcd763e74,0x86b013f9}}, {{0xbc808422,0x502e21d8,0x470d69ee,0x0190e923,0xb8b4eabb}},
{{0xbfe88f00,0x034785db,0x70391baa,0xea81de60,0x14b84ae0}}, {{0xe6987934,0x384cd7e1,0xfa47c610,0xb4c655e4,0x4d43bf21}},
{{0x74452003,0x0de12d3b,0xb219e613,0x7f11d353,0xb4bca62e}}, {{0x0ac48563,0xb770768b,0xe6ce8b4f,0x2373ef66,0x08166271}},
{{0x3adb636b,0xe82c6b79,0x5e1f0597,0x960c0c89,0xa51e1c1b}}, {{0xc1c57fda,0xdc498246,0xb6b40c48,0x02007e1a,0x448a881e}},
{{0xd1a7e6e7,0x5902a4c5,0x2148938c,0xd314c751,0x94bde2d0}}, {{0x6b8b7b44,0x29e1442d,0x51311c48,0xc99b59ef,0x476e35c9}},
{{0xc21c950d,0x3698a1fb,0x4f3ed38a,0x481014b9,0xff9fa534}}, {{0x7a7c017d,0x1bc4dd12,0xf81feb7c,0xa1ee9b13,0xd20c2093}},
{{0x89259970,0xd2f1b02e,0xf3dc70ba,0x4ee22397,0x902db3ad}}, {{0x9e5664e4,0x12113c71,0x1b07800e,0x21d37ebb,0x64a7a04f}},
{{0xbcb31c81,0x7664842c,0x2d894237,0x1165d71c,0x8ff1dbd1}}, {{0x6d8ae187,0x8ceec15b,0x6b519869,0x49ca83f2,0x8689293a}},
{{0xcd28fd5e,0x84a34319,0xc9d97f4f,0x1f7ed661,0xac085ea8}}, {{0x8f8e5f6f,0xded39e8b,0x04b736be,0xc2abd534,0x69fc19d0}},
{{0x12f1a2b9,0x16d91a0c,0x001aa525,0xc25ea665,0xedd025be}}, {{0x19e2bee8,0xf8974218,0x4e65536a,0xa2570336,0xe9b88082}},
{{0x7863644b,0x2a21ce84,0x112e86f1,0xed01ce0e,0xba143e84}}, {{0xb6413ee8,0x465624d8,0xbef4cb2b,0x5e4f8afa,0x7bca03cd}},
{{0x0e2cae2e,0xd1011279,0x58923768,0x2bf650ba,0xc985bcda}}, {{0x8a06805e,0xe88d3aa9,0x00c323bf,0xca10d2c0,0x3d3181ed}},
{{0x3236353b,0x1fabd32c,0x1a0449a7,0x9bd8a3ad,0xefd3161c}}, {{0x8bc887e8,0x5a3a7b7e,0xe84d5b1f,0xc74fc45d,0x4800058e}},
{{0x213a286a,0x6596b510,0x6fc10eae,0x38a13547,0x11c7749e}}, {{0x2c962aa7,0x60a0dc1d,0x3064c567,0x76cd2ebb,0x6dd3df57}},
{{0x3a298023,0xbb248eae,0x7bc5bbd1,0x391810a5,0x6a2f4db1}}, {{0x96931001,0x5d877d5c,0xe28af455,0x5cf42d3b,0x8933de54}},
{{0xcbac929e,0x0575f836,0x676f5c22,0xfd7e35af,0x6c6d186b}}, {{0x92fd224f,0xe58f94d8,0x4c9a76f3,0x2e9e2359,0xae9c1cc5}},
{{0x24982c85,0xc37aa7a2,0xa13aea13,0x406dbf6b,0x37029c8e}}, {{0x4b091122,0x4168cbe8,0xa0c6cdb1,0x6052daf2,0x410c7d33}},
{{0x146281e7,0xa45b4452,0xafa8c695,0x74a0ac94,0x4b250e0a}}, {{0x9abaffb1,0xcd6424c1,0x583d54bc,0xd7cc52e9,0x2ffddb87}},
{{0xfc7e0c7b,0x933a9907,0x1b686c17,0xa1b4d1a6,0x31a1d3fa}}, {{0xd3ba6206,0x0f5a8b8e,0x26896df3,0x7db04e37,0x1219a1b9}},
{{0x7cc3a30d,0x7af6aba9,0xb76a95b5,0x7ede6bf3,0x73ca3ea2}}, {{0x3326a155,0x5a5ba5e6,0xcb7f3d97,0x92a7451a,0xfe5ce174}},
{{0x78a3f3b4,0x3718cab8,0x29f99eca,0x4169bd93,0x6d87c55c}}, {{0x76b25435,0x1eb9474e,0x5e8c1cae,0x553634c2,0x4dd42336}},
{{0x0866032a,0xcb8fbd43,0x434a2e25,0x76eaae6b,0x13033bc8}}, {{0x9e1eef8f,0xd75b42d3,0x6ecfcd34,0x3d6d44f3,0xadd5f40c}},
{{0x55946434,0xa72fdf68,0x0b2ee11b,0xb82c90ce,0x347fce76}}, {{0x5d164575,0xba7f8579,0x8b360d81,0x5c089dd8,0xa4b90393}},
{{0x5bdf8040,0x819445fe,0x8e1b4143,0x8fcbd027,0xb6d68447}}, {{0x0a5a4e07,0xaa62a148,0x8f50153e,0x9df0cb3d,0xf2793b79}},
{{0x7441fea8,0x9f492032,0xc2eac23e,0xa3f4fdfe,0x9b017a6a}}, {{0xb8da935e,0x6eb7cda6,0xfcb34ff4,0xc13abdeb,0x2dae2a17}},
{{0x2306bc52,0x790f3b4c,0x2fe473b9,0xbc81d7c0,0x093efe98}}, {{0x573ded48,0xad95e11d,0x530bd326,0xdfad4a8b,0x573a8531}},
{{0x42d1df1e,0xc66c6eb8,0xb77d341e,0xaa19fed3,0xc2800fd1}}, {{0x188ea783,0x86e2da95,0x6af0ea47,0xade76ed1,0x08abcfc5}},
{{0xbbf96040,0x378d69ed,0x818e3afd,0xc933a401,0xe1b3bd35}}, {{0xa48217f4,0x2e4b02ec,0xabcbbfb6,0xe2d422da,0x487ea53b}},
{{0x5499b710,0xe8e3718d,0x046d6acc,0xeebbdb91,0x642b9ddc}}, {{0xdc76cf58,0xdd4dec82,0xc0063334,0x842c2adf,0x81ca7542}},
{{0xe56a37b5,0x7fbf623f,0xb65ee777,0x33ea8847,0xda382be9}}, {{0xca3104cb,0xc0998f17,0x35ee357c,0xb2e163b7,0xac0c7037}},
{{0xdef949fd,0x0d65e218,0x31b23afd,0x2aa493ec,0x869fa98d}}, {{0x0c7741fd,0xe37ab054,0xc3a3c1d7,0xc3b154a1,0xff036da8}},
{{0x5b985de7,0xbc7a8575,0xd49fdfc0,0xaceac3d0,0xabcc7c87}}, {{0x4db4b4d9,0x8885bdf8,0x41fdc883,0x4c4b9401,0x32c5479e}},
{{0x51fc715d,0x4a89a127,0x9c20b4bf,0x1be26341,0x76fb2e73}}, {{0x0e573f4c,0xcbc31564,0xebf7b5ce,0x5dfaa953,0x567a61a9}},
{{0xdb2cf4c2,0xb49a5412,0x5c88dea9,0xd999bf6c,0xffe7924e}}, {{0xc3b8d484,0xd7939821,0x1b197fe1,0x226482c1,0x8f2e8a34}},
{{0x6a3e1250,0xcd8552ea,0x695e6cb0,0xad25d20a,0xb0d69d0d}}, {{0x8bbb3893,0xa19578e5,0x1076f164,0xb0030011,0xd79bebd9}},
{{0xa608a919,0xc837eb1d,0xacb40874,0x30685f3e,0x5071b091}}, {{0x02b590ab,0x78c52a7a,0x8c89fc7f,0x5f9a58d4,0xbd83dcbe}},
{{0xd7ff870d,0x9604abb5,0x6a3d1c07,0x7a500e9a,0x6da65094}}, {{0x51f16772,0x2386ccb1,0xb27bf52d,0x8383fc71,0x6320d701}},
{{0x6dda9fe0,0x9173054b,0x9e61560a,0x134264a2,0xccaaed2c}}, {{0x964e1683,0x0f959202,0xe069fb01,0x99551cca,0x34262f57}},
{{0x057839ae,0xe02c1316,0xe200f551,0x80e1e719,0x43a9de81}}, {{0x51c5c129,0x8c5d22e6,0xbc138b49,0xa805d832,0x7d22f0fa}},
{{0x104ecff0,0x2d271e74,0x8406da7a,0x5258916d,0x7e87f982}}, {{0x1122c492,0x7df6c440,0xfa24801c,0xd30932dd,0xd933ced1}},
{{0x9621fcc2,0x60048e15,0x2a2221c9,0x4bd5e230,0xc0dfc5b5}}, {{0x37444214,0xc6451a21,0x9d5124f8,0x35320335,0x06cc3b9f}},
{{0x89658c8b,0xf3914315,0xa73fe84b,0x3c5fadb6,0xadba8dd6}}, {{0x77c8e147,0x61c970d6,0xe4c2b12b,0xd55501c6,0x261b6b7d}},
{{0x55db4cda,0xff7dbcbb,0x265eea36,0x6c35d093,0x8db025f3}}, {{0x8994ee0b,0x8b79e548,0x6304caf1,0x10349639,0xd5fad8de}},
{{0xbf360591,0x5244d69a,0xe3181bcf,0xce93b3f8,0xa38dd76c}}, {{0x87e02712,0x1868dd4a,0x9a592eaf,0x2977f773,0x9ea179e0}},
{{0x94a96a03,0x0e080f0c,0x3d63823e,0x4c31c62c,0xf790802c}}, {{0x1bc3969e,0x0adb5251,0xbb70568f,0x01246d39,0x5e5c65f1}},
{{0x120637a9,0xf60b52b0,0x71d739cd,0x3e2b0dfc,0xa9fd4df3}}, {{0xa8fecbdd,0x8a93ca4b,0x4b3348c6,0x09edb8dd,0xa1d5e643}},
{{0xc21f4300,0x6a4a3fb5,0xbf945567,0xebee8643,0x6d284841}}, {{0xde898df5,0xd71c181d,0xe4b29251,0xe6b1719c,0xa0891b8c}},
{{0x860daba6,0x598795d8,0x31b863ec,0x4dc511c6,0x279c529d}}, {{0x5cc4793e,0x2ba956ea,0x2b45a765,0x34447d6e,0x4ba553c1}},
{{0x7dc2168e,0x804acf5a,0xadb4df4a,0xc6994a25,0x723b7002}}, {{0xd6406071,0x8d3e9a4d,0xa4498eda,0x652a5738,0x3d02d8bd}},
{{0xb7bd7f76,0xbaa65671,0xf7eccf1d,0xc76e4d19,0xdd8b1eac}}, {{0x66ce96fe,0x2483aabb,0xc8f51c36,0x15e5b365,0x845a6435}},
{{0xcbc77796,0xd9284dae,0xf8021eee,0x0212a645,0x3360a18a}}, {{0x6827e680,0xfb2fc0fc,0x03194b0d,0x9ea4901b,0xa08015d6}},
{{0x19a52e28,0xeb284bc7,0xaa2a402a,0x6e672a14,0x0e706d51}}, {{0xab4cbdb4,0xd39abb33,0xab3c226c,0x19f8b1c7,0x40505ec0}},
{{0x9969b7ca,0x04cf51bc,0x9f23f188,0xf7a8c3fb,0x25b437f0}}, {{0x56fb354f,0x7589b724,0xa165449d,0x834c5e3c,0xbe0389d2}},
{{0x0d2caf3c,0x910bdc12,0xc4fd3877,0x435555ad,0x600836e3}}, {{0x5e99a298,0x5b8db3cf,0x7eb7243a,0xf8fdaefd,0x7b42d623}},
{{0x9e7ebcd1,0xc1c77626,0xeab8e0ea,0x75be230a,0xe51ba4a0}}, {{0x4f93c2a6,0x231d7437,0x8688bef7,0x536f7e75,0x161cfcae}},
{{0xb076ceab,0x28f422ce,0x74ae4f44,0xfdc7f750,0x5ee552d2}}, {{0xba78dcb0,0x2783e593,0x9a1d5177,0xde07b945,0xba129e74}},
{{0x229589b7,0x643e7388,0x30a66a1d,0x281f8a7f,0x08642ae4}}, {{0xd7828b4d,0x0c412fb5,0x6efb957f,0xa4c48f3b,0x89889b14}},
{{0x72e2f90a,0x7a2f3ebb,0x09341e4f,0x2212978b,0x60d45b10}}, {{0xc8d3983e,0x7d8c748c,0x6cf13908,0xe4fa5694,0x490635b6}},
{{0x9ac1351a,0x8272a3de,0xaf099274,0xede33279,0x9f0ee799}}, {{0xf57fd581,0x04195778,0x94d50c74,0x73bd2aed,0x27f0234b}},
{{0xffdcfcff,0x7ad3ff58,0xf3bbffed,0x31d0569c,0xf315bf8f}}, {{0x5e85dfab,0x7a72d4b1,0xf60d030b,0xf2b4b642,0x56882989}},
{{0x40aad421,0xcaa9b978,0xd0fe43b7,0x3e1e86e1,0x498c6e9c}}, {{0x88e72779,0xb384f959,0x86b72ee2,0xbd5c7ee4,0x4c602e13}},
{{0x48bab90e,0xe894a4e6,0x703a51fe,0x9ecced15,0xb55840d5}}, {{0xb4be9b30,0xbc9810d4,0x4affd39a,0x57d8ff13,0x6b02c5c6}},
{{0x48a00874,0x6ff934d2,0x3a627fb9,0x0c2c1861,0xe1e3fb67}}, {{0x5c4b9113,0xa4723abe,0x1a1a66bc,0xfab39a4f,0xb49493c9}},
{{0x0f36226e,0xb7b96a80,0x66eda2b5,0x0b29d084,0xb9c2e7ff}}, {{0x6a8d638d,0x7272575b,0x442363ca,0x9de5c01e,0x639c1535}},
{{0xaacc4912,0x38bc68b1,0x837cc417,0xb20186ca,0x4c23924c}}, {{0x06f09916,0x0fe57c9f,0x25f6eb9b,0xa0fa0aeb,0x00a3af08}},
{{0xa7f82596,0x8c2129f8,0x2f0f64da,0xda2b96ab,0x31b1304b}}, {{0xf03c34b3,0x0ee9e4e3,0x4267829f,0x639e540b,0x1f5504b1}},
{{0xaba476c5,0x280ee7a2,0x4a8e4be6,0x7cd5dbe5,0xc3e21ee1}}, {{0xfcb3c74d,0x9cf203f3,0xf7e99843,0x84fdc779,0x46ca9c62}},
{{0xdf5c214e,0x78386559,0x7749e210,0xe82ca232,0x566d99c7}}, {{0xd1b258d9,0x6936a20d,0x0c7cfb2c,0x7f471785,0xf278c6ba}},
{{0x4ffcc379,0x51a6ed50,0x4edb94da,0x07fe0cf9,0x0449408d}}, {{0x3f21f2ea,0xbb99cd81,0x29ca96f7,0x7dab000a,0xd32fb4be}},
{{0x649aa7d7,0x425e7ed4,0x9e23be15,0x34c98302,0xee4a858f}}, {{0x1dcef21a,0xe68211e8,0x5b034049,0x928f3fbe,0x1b98247c}},
{{0x349a4213,0xab9b6d99,0xf4c3ff92,0x29844598,0x7d2e3b51}}, {{0xe242d985,0x27292823,0x30fcc9af,0x0f1e6212,0xe828025b}},
{{0xed9a57c1,0x9ebf4513,0xcef01b50,0x5dc7613d,0x8f73a028}}, {{0xebec20a1,0x50a14b64,0x7f123ae7,0x03b497c6,0x38a8212b}},
{{0x5a79acba,0x14605c04,0x329750d6,0x50de07d3,0x3edf27c7}}, {{0x1c6bc698,0x20d2eda1,0x51207c71,0x5939c37e,0xc20c2693}},
{{0x09e49814,0x09caf5ed,0x6b2460d9,0x1b9981c1,0x2d1fefc3}}, {{0xfdc397aa,0x1f9c834f,0x0f03430c,0x8b43b3b0,0xb46a4141}},
{{0xe405b601,0xc32a32dc,0x11b7500b,0xa5d6b292,0xe02b026c}}, {{0x509e723f,0xe47d0ce9,0xea82e16c,0x5c50f004,0xe2d0c415}},
{{0x73e28797,0x2c20db04,0x95c857ec,0x2fb90e0c,0x3928a4e2}}, {{0xa85c31ee,0xf39a71c2,0x54cfc301,0x1239e910,0xa477f19b}},
{{0xaaf9db5e,0xfa02644e,0x1745086e,0x3d6e03c3,0xec64fc9c}}, {{0x4090e802,0x3bcbb7b3,0xf056abc5,0x90ef18d4,0xea2727d7}},
{{0x5bc7ac9c,0x778100fc,0xcbdb19cd,0x885cbaa1,0xc7966664}}, {{0x5bbd8a05,0x06ec21c2,0xc0655dcb,0xe8c5edbb,0xbd242dcc}},
{{0x8057747d,0xdd5085f5,0xe1e0096e,0x54905ac3,0xacec549c}}, {{0xc2bd1390,0x0218eb9a,0x02951d73,0x58ea3359,0x9e55493c}},
{{0xc3226c35,0xbef3625d,0xe90d4c99,0xc613258d,0xa35f6fba}}, {{0x24143286,0xa1cfa912,0xaf7a11d3,0xd05188fc,0x6a79702b}},
{{0x1c0f64fb,0x61e47763,0x5e4e7205,0x9baa0b2b,0xe1f70043}}, {{0x07fad325,0x40b6191d,0xfbb9e9e5,0xb372c42e,0xc47a992a}},
{{0x69bfcfa4,0xcd450efd,0xc93efc22,0x2e046125,0xdab67191}}, {{0x095cdf56,0x1de38022,0xa35672f3,0x0d0445fc,0xcb3d8da2}},
{{0xc6d95c5d,0x1aa6018a,0xa3980146,0xbc5544e4,0x2612f066}}, {{0x2734904e,0x9fc33f34,0xe1a2e9ec,0x17f0e3f2,0x2a793f4d}},
{{0x004f53f7,0x22c2c6b0,0xacb8ae4e,0x2561ffa0,0xf706e73a}}, {{0x61de12e6,0x288df65b,0x18a5bfbc,0x17974465,0x3b428353}},
{{0xe707fd2e,0x2718fb94,0x588814ff,0xe5edb9cf,0x420cb1bf}}, {{0xa2295603,0x0345c9e5,0xb002f2f6,0x82b9edd2,0x2d5dd6f3}},
{{0x4d8b78c1,0xe912366c,0x01cdb591,0x5f2cbaae,0x8d5f00e9}}, {{0xe78c6408,0x34c103b0,0x903c643d,0x7e59b402,0x2286decc}},
{{0xc96fc737,0x784b93a9,0xcb471292,0x10edd972,0x12043d03}}, {{0xa1ab1791,0xa150052b,0xe6067c00,0x4bb5e84c,0x2a3464a7}},
{{0xc4c09041,0x2f10b1b6,0xd413bc48,0xb6fafb12,0xb720e2ee}}, {{0x2af78e81,0xf947b573,0x96200a9e,0xae957a44,0x1375897d}},
{{0x70054696,0xf298f80a,0x64d20d9e,0xd12fa0fc,0x7ef43605}}, {{0x839183f3,0xdaa3db47,0xa4c4000d,0xaf2c2e62,0xab9a8718}},
{{0x7f9559b4,0xb9e011c8,0x400782b9,0xfc55b364,0x663c6fee}}, {{0xa3da8bd4,0x27cd8b72,0xb6bad4ba,0x63b12135,0x0967a520}},
{{0x1e36a192,0xa9d25f35,0x39833466,0xc84d9378,0x6936100a}}, {{0x3e252db2,0xf3070de3,0xee0227dc,0x4b73d59d,0xe8c445ad}},
{{0x19cf6ad8,0xcc2d2c39,0x56e9f28a,0xd8acefb0,0x8ac2fafc}}, {{0x49a5ef78,0x22104e9a,0x4e771f3d,0x89efd565,0x7f914181}},
{{0x417cb904,0x6ca86742,0xe399b276,0x82effe77,0xd36bc1fe}}, {{0x2a8baa68,0x51755181,0x1bc6745a,0xf7a79407,0x0ff35e0f}},
{{0x60ef77ae,0xb55dc7f8,0xa977fa48,0xe6d2d6f0,0x55c9fd48}}, {{0x8e425c3c,0xec44cbc8,0x06a3f730,0x70605b06,0xd69e615e}},
{{0x4868e3bb,0xf37f2b54,0x5b33f229,0xfc9dd865,0xec5e4d2b}}, {{0x670befa2,0x2458eec2,0xa6b5e9b2,0x058c6294,0x2c1aa0f9}},
{{0xd12de7ef,0xfbd6d0a7,0xe8a21839,0x4eb330a8,0x5370207f}}, {{0x46c20524,0x9be447b4,0xaa134917,0xd44f4c78,0x1422f6ff}},
{{0x487f7590,0x49fbb8cb,0xb080f555,0x24568d26,0x615178f3}}, {{0x040ac2bd,0x2cbdc947,0x3a81dc8d,0x73584789,0x2fe40c6f}},
{{0x1d541cdb,0x12504f21,0xdf0d4ad6,0xde6f3803,0x17f0cc50}}, {{0x445281e6,0xaf56fdc0,0x946eacfb,0x707b78d9,0xb1f24101}},
{{0x57c62675,0x5ef04f5b,0xb6ab5e79,0x4b20a907,0x8aac6582}}, {{0xa8a40632,0x7dac3352,0x9bc9c298,0x4dc5b029,0x8c460f2f}},
{{0x931a9f24,0xb929664e,0xbe967cf1,0x5ea806be,0x9a30aedd}}, {{0x268550aa,0xb11e94e8,0xb58cb4fb,0x011514b3,0xcbf1f28d}},
{{0x9d61daf2,0xe9753d43,0x4eb02c3c,0xc0a33942,0x229c08ec}}, {{0x547a4f76,0x9f730950,0x8b35367b,0x0c3792c5,0x1d8688dd}},
{{0x2078a07b,0x0e9fa32c,0xd65ca940,0xc3d45bb2,0xfebf5c9d}}, {{0x98b551a7,0x0fb45e16,0xc9d8e186,0x39bcade2,0xf5b6b504}},
{{0x7f5faa87,0x4ca0663d,0x1a6f02b7,0xd257eafd,0x01332592}}, {{0xdc5b2fc6,0x7257677e,0xa1a5ec8b,0x756556d7,0x6ea9141c}},
{{0xc9d028b1,0x986b66ff,0x6bea1a5f,0x8fe36bb6,0xa7bddc5b}}, {{0xf70c8a97,0x52e092b0,0x1d2a662a,0xb95b6899,0xde31b5c3}},
{{0x160abc35,0x64166656,0xd8ccf806,0xdf98958f,0x799c0b82}}, {{0x312c0c58,0x77c9bd22,0xc2bd5638,0x42ec963c,0x772b696b}},
{{0x1b72a881,0xb619f896,0x603a2235,0x8d2ca625,0x559de460}}, {{0x71c52976,0xf943cc8a,0x97529c38,0xcb1a8bb6,0xe3590829}},
{{0xbcf8860e,0xa1a6804b,0x25837306,0xa375f474,0xe3e7209e}}, {{0xf89331d7,0xfe73e50b,0xb816a382,0x39c119f0,0x7c201688}},
{{0x228e65ef,0x2568df67,0xde9cef23,0x898f5f0c,0x5c0d0d04}}, {{0xaf95c4b2,0x2c6965c6,0x3b6fe1d0,0xee1715ed,0x32fc1db6}},
{{0x44c75c71,0x9681396f,0xbbbd3194,0xcf6116e3,0xb85bda92}}, {{0x22a6e234,0x29f7f6e9,0x168f343b,0xc12be3a1,0x6b3c2353}},
{{0xf04e0954,0xdd0fed8a,0x53d576ad,0x3c821489,0x21192d20}}, {{0x4e52496f,0xf054e977,0xe912beee,0x549b61f0,0xefb8e061}},
{{0x0b2524fc,0x41d95e0f,0xdba0be6b,0x458556c8,0x15ddcfbb}}, {{0xe2e13b90,0xd0c848c1,0x80a463ed,0x48424860,0x092117fe}},
{{0x36ddf0ad,0xd2dc5466,0xaae8fd62,0x457cf046,0x36f8691a}}, {{0xcf4edc52,0x29111876,0x51d6ff96,0xf26cbce5,0x6ca9eddf}},
{{0xff7ae528,0x6f810f70,0x78cafa39,0xc5b43bc8,0xcbcc10c9}}, {{0xe28e474a,0xf554f6ca,0x3fa4f03b,0x3faf80f6,0xa6bd6098}},
{{0x44135b1d,0x03e8b56e,0x289d4526,0x8954a2fb,0x449bf8de}}, {{0x07011d4f,0x42ef48d5,0x264384b1,0x7da01461,0xc91f826e}},
{{0xbc5d74e1,0xe746943a,0x96cbdebf,0x6caecc67,0xf7a2033a}}, {{0x6c21d23c,0x8ff7eb08,0x9bc61a4d,0x799f50ca,0x21d90a70}},
{{0xd643eee3,0x03720d72,0x5f6595df,0x0e942d74,0xaa8986f8}}, {{0xf48422de,0xb477a20c,0x81bc9ce2,0x81933612,0xa670a7e3}},
{{0xe7e15ca7,0x16efcc82,0x21e70eda,0x897455d0,0xdd6b512b}}, {{0x95a56ef7,0x308bb824,0x6f7a2458,0xa44ce842,0x57fa6234}},
{{0xed0f9158,0x3ceb89db,0x72c608e8,0xbb621f7c,0xd910c3e8}}, {{0x761c39f0,0x492dfafe,0xcbc21f58,0x9ead74d4,0xdf585a8f}},
{{0x59a1e75f,0xf3f7a874,0x64a31840,0x87c6c8e8,0x27683b30}}, {{0x94aecf1b,0xd904fb1e,0x39b33c45,0x84d705d5,0xa328285a}},
{{0xdac6994d,0xd2f86165,0x438d70a1,0x8a58a47d,0xa1f9e009}}, {{0x59ed5ead,0xd75e815b,0x4a39d85a,0x1e4fb026,0xf761875d}},
{{0x7bbe6d6e,0x3c939f35,0x88b2206a,0x9d2c3436,0xbeaef990}}, {{0xa17b1155,0x44a0e97e,0x5e2ff577,0xe2356aa2,0xeebb9179}},
{{0x4da4bac5,0x463c8877,0x9c86fc85,0xf095ba6a,0x3e3f1ed3}}, {{0x46aa2cb8,0xe81fe5de,0x7fc17f5b,0x40cdcc3f,0x6cac9e7b}},
{{0x1b2948c3,0x80f8fb33,0x848cbb87,0x4a796466,0x4cbb88b0}}, {{0xce2fdabb,0x690d0a8e,0x2c0894d0,0x75ac44e6,0xa550d7f4}},
{{0x0c2d5100,0xe745d76b,0xbda9d53c,0xe14f608c,0x30a917c2}}, {{0xc8380310,0x7c2ac97c,0x07fe9d47,0xc58fd253,0x810f5ec0}},
{{0x405b60b2,0x8832d15b,0xc763f9ea,0x2c71119a,0x6d47cb98}}, {{0x474c1b31,0x3291f24d,0xb7f37dd7,0xdcd1e198,0xa73b77dc}},
{{0x530e008c,0xbe74ac51,0xb6b4f787,0x645f51d7,0xf2e522fa}}, {{0x8a3f2fb5,0x77a916ee,0xe124318b,0x9bf83727,0x10e846dd}},
{{0x72ca5297,0x3b783757,0xcfef1b32,0xdc454f66,0x5fb23afe}}, {{0x8bf7e561,0x52dc6b01,0xa58e4f90,0x72d0ca93,0xe1aee321}},
{{0x6e219cfa,0x98809d3b,0x6231284d,0xd269a404,0x4c0e4f37}}, {{0xf2be6f7f,0x00cdf36e,0x98862c4e,0x437dab4f,0x65719b34}},
{{0x38bdd8a7,0x9e81f17f,0xe601c179,0x874f7244,0xcb32da18}}, {{0xe60ec367,0x0d7df8df,0xf78d7639,0x784973c4,0x25dd53ec}},
{{0x10884c38,0xf6fccad4,0x9816b334,0x4aa1f20b,0x39da3171}}, {{0x8a8b0ede,0xdeb7e1e7,0xe528b371,0xaa23102f,0xb2ae4d94}},
{{0x95335769,0xbd808d58,0x8d375b9c,0x2e6b518b,0x6c92789e}}, {{0xb4494ec0,0x60f0dba8,0xa2bb548c,0xf32baa97,0x39ac1766}},
{{0x0caecf0f,0x55a76139,0xa1c10d3b,0xa9f81e83,0x7c2e2595}}, {{0xfb3ff295,0x5049f074,0x3095ce9e,0x89d89e7f,0xfdd48bb1}},
{{0xa760fd6d,0xc640e0c0,0x1c048f4a,0xf8f652fa,0x25ce5b7b}}, {{0xf0623dcf,0xb3bd56ab,0x9a53c060,0x39cd4832,0xd3d335f9}},
{{0xa313b0cb,0xdf55f782,0xdec99bc7,0xf4639e48,0xfd26826a}}, {{0x293a74a3,0xb3b9fc6e,0x28ba2796,0x6eaa6976,0x80633ed2}},
{{0x4d5b4652,0xccd1c116,0x1b4f8804,0x848ec5ed,0xd5ab8483}}, {{0xe1b6f1e3,0x3883507f,0x991d681a,0x10aed44f,0xee755ec6}},
{{0x2f960b59,0x430142a1,0x6dbea2e3,0x353731e8,0xcebcd443}}, {{0x88da5ccf,0x23bb0484,0x029992f2,0x7f0df779,0xb9d5b2e8}},
{{0xdd8edb2f,0x31380c76,0x2333e404,0xb07ac9fc,0x846f6e72}}, {{0x048dbe14,0x51a5b0be,0x0fc4b7d3,0xc39b5f5c,0xceb317f0}},
{{0x82161afc,0x9bb13c55,0xfd20d7fb,0x306d90b9,0x92bf386f}}, {{0xa0f491fb,0xb11ea1f6,0x21d9ff9f,0xde999e1e,0xd8943776}},
{{0x9a822f04,0xcb203afe,0xbe216d03,0x3fc056d2,0x142e198e}}, {{0xa57b42d5,0xbed63772,0xf2461587,0xee5065d2,0xe732e993}},
{{0x902c2018,0xd6fa8174,0x551cd957,0x0c88fb87,0x687bf121}}, {{0x63ac806c,0xeb18ff6c,0x7396b2ad,0x6926afb1,0x01da9321}},
{{0xcab4901f,0x9cb99bbb,0x853a7f60,0x0a4f7916,0x44edb911}}, {{0x5cfb89b0,0x839639d2,0xaddb179d,0xbbc88e37,0x4873b542}},
{{0x0f3d26f1,0x8136e12e,0x8b390858,0x805f5455,0x0c365e3a}}, {{0xb4de5833,0x3a6bd3f6,0x5fc65536,0x3b4e7684,0x953b83bc}},
{{0xd364b3c3,0x2e88cd5c,0x8c34dd28,0x9a5fa70d,0x920309a0}}, {{0x8bfa5fdb,0x020c8291,0x8cb85e8c,0xd1ef9f9b,0xa399e929}},
{{0xe6d32945,0xefeb7b30,0x726092ca,0x9c8080d8,0xa9801c0f}}, {{0x9c1d06fc,0x88b41f20,0xa1f3b8df,0xa3fdf10e,0x73a3e46c}},
{{0xc6a1691e,0xd7c566b1,0x8c0d8cc8,0x60637998,0x097781fb}}, {{0x3ac94eaf,0x256b4b41,0x6740d307,0x55521997,0x98562af1}},
{{0x88d3b36b,0x343d723d,0x2cf4f91e,0xa05bbff8,0xa9ce9283}}, {{0x600b220a,0xaad9e0f1,0xe5ead876,0xd1a47e17,0x366baac3}},
{{0xbe379c1b,0xd06254fb,0x7c112203,0xab0f8442,0x5e98ad29}}, {{0x0ac8a8a9,0x4524fbd9,0x38f30145,0x6c5eaf04,0x5c188f7e}},
{{0x103031db,0x03827e14,0x6141872c,0x719e7af6,0x27b3a9b6}}, {{0xa395e00e,0x5b7cc881,0x127733d5,0xe94126d2,0x8318948f}},
{{0xd0dbc791,0xa362041c,0x683e7efd,0x1228ffd9,0x184761f0}}, {{0xa2d53813,0x2f975473,0x09d2e549,0x8f8a9edd,0x3bd227ec}},
{{0xc0c7e614,0xf403bd3e,0x90eaa431,0xac49b04a,0xa9e24eab}}, {{0xc2b31de5,0x4b9af6d2,0x2ba664cb,0xf68e61f5,0x961c5754}},
{{0xf2d539f3,0x68d5350f,0x2d6b7720,0x69458f7e,0x8d9a6708}}, {{0x735714b6,0xb3d88a0b,0x727a242b,0x45eafab0,0xea194417}},
{{0x01b38e84,0x4d3913a6,0x19cd0afd,0xdf440799,0x87b45b11}}, {{0xc453c9f6,0x5a8b1c13,0x1ab4f5be,0x3dd52209,0x328d4a22}},
{{0x9ff43f46,0xcb1480b3,0x7669e543,0x84355c86,0x58f30ee2}}, {{0xe8e33aa1,0xdf22d838,0x3d42dc00,0x282c5086,0xdfe4f636}},
{{0xc29c6e6d,0x5da3c255,0xce5716c3,0xbfe17c7d,0x6359310e}}, {{0xef614df1,0x856a4ed2,0x25549022,0x9136a06c,0xcfc8481b}},
{{0x7e5c4037,0x9f592f82,0xf5a191d8,0x2b4cb147,0x0e97ad8a}}, {{0x794e25a7,0x4c3d0bd9,0xcaa93f7d,0xe3677b96,0x519bbd68}},
{{0x55492dad,0xce959291,0xb3d457e4,0xd3acf3bc,0xa2ae1494}}, {{0xf2c67605,0x6dcc0c5b,0x19935a9a,0x8854f361,0x0eaab642}},
{{0x1a25a9a3,0x4ec824b4,0x49e6c598,0xfda31541,0xe95ea28a}}, {{0x0be295d7,0x709fb362,0x23c2e593,0x6792dbcc,0x47604afb}},
{{0x608a8e9b,0xafc516c6,0x514f41a0,0x31a0cb39,0x8a33afcd}}, {{0x19095583,0xea956ee6,0x54cdd924,0x7c0704df,0x69ec492b}},
{{0x5be61e3a,0x2f2fcd88,0x40689866,0x7cc55b42,0xfa176a35}}, {{0x769e69c2,0x441ccb2b,0xac991ef5,0x81be4c62,0x8179f09b}},
{{0xa6220b96,0x3856da04,0x1aa03e12,0x75b5d2f8,0x6b2606a3}}, {{0xab1248ab,0x1739641a,0xf4d266f0,0xd5072c6c,0x9074c9d3}},
{{0x0a74e791,0x8566698e,0xb0af0c0f,0x90c72d88,0x488a7907}}, {{0xcc1dfa5a,0xcbe86431,0x8d53517c,0x873bf229,0x83001756}},
{{0x20d74a4b,0x69cda696,0x387c06ba,0xf9eb10e9,0x5bbe5bbf}}, {{0x999a22c5,0xc652a873,0xac347d4e,0xf163339e,0xfe52f6b3}},
{{0xee5969dd,0xe4be77b7,0xdd1dfca2,0xaaafd41b,0x0039c21e}}, {{0xbde9e754,0xe4d417aa,0xe1928f45,0x47a85c1e,0xb12b50d1}},
{{0x68fd7e53,0x92c57b03,0x1191a586,0x31132923,0x6c7b8059}}, {{0x778042d3,0xed411b53,0x44264d91,0xa895c6f2,0xa630adb4}},
{{0xee192bfa,0x77087219,0xffe19de1,0xcaa194e8,0x63dd159e}}, {{0x3f4dae7f,0xabc660c4,0x3aea964c,0x29c62bc3,0x83785bfd}},
{{0x8e003da1,0x1dc5dc81,0x1220a9b2,0x844f7a88,0x9cd798c4}}, {{0x0de06e8d,0xd94963c9,0xa4c0a03a,0xa184cc75,0x514a8dca}},
{{0x6c2211a2,0x1b392756,0xad0875ef,0x449b923b,0xad6b5414}}, {{0x72aba61d,0x0b27fa9b,0x1c5af003,0xb01d73a5,0xacdc7bcb}},
{{0x687e8255,0xf288ca61,0x61b5e5a8,0xfef4bb15,0x569dc186}}, {{0x825c6823,0xcf2b7b43,0x93dad22c,0x45cbf50f,0x90058068}},
{{0x77e98184,0xd625b5b9,0xbe63160a,0xbf5697ed,0x97e500e2}}, {{0xfae200a8,0x3d86c18c,0xe9f86608,0x1c8a4438,0xe1e4fb79}},
{{0xca66184a,0x6299ca61,0xae3c32a9,0x99a6cc87,0x40b0f39a}}, {{0xcacb85f7,0xe30196d8,0xe5a07693,0x6c8b9f1b,0x801a2667}},
{{0x491408f6,0xee1bff50,0x97c4e4c7,0x7c08f36f,0xae8f2e9a}}, {{0x456f97d5,0xa7c3e383,0x6e8ed4eb,0x712c7c60,0xbfcee4f7}},
{{0x71fbfe6f,0xf74bd682,0x782ee2f6,0x660a4665,0x1c65e434}}, {{0x7c3b1986,0x8481b8fc,0x65260601,0xe2cef151,0xb20b603b}},
{{0x6efe602f,0x9c9084d7,0x662f36d9,0x60d14d06,0x0f594b6f}}, {{0xc799408e,0x8208744a,0x7a02a9df,0xce56c588,0x5afc8c34}},
{{0x47156932,0xf56b20ad,0xe4f95ab9,0x90b7442c,0xab8d22f1}}, {{0x566ee8e9,0xd09e4ba5,0x6fc15446,0x1f4a1097,0x9c5db88c}},
{{0xee3251f1,0x1984d680,0x4f941615,0x81e22591,0xb1c9d428}}, {{0x50d0ed72,0xf34894cb,0x31302ae4,0x20c2ebc5,0xc81e4694}},
{{0xa000a388,0xbbc5f433,0x0dcb3ccb,0x86d7ee1a,0x07250a30}}, {{0x83fc3f81,0x5484073f,0x8ea20ad0,0xad8d749a,0x3d322e66}},
{{0x52a58b2f,0x956ffb35,0xe13ce9dc,0x7c46b56f,0xdc9bd3ed}}, {{0x87d192f2,0xfd219a77,0x236a16be,0xc4ac06f7,0xe3674fbb}},
{{0x60f28b6c,0xcd78fbcb,0x695dcd8b,0x865fbbb2,0xdf079bae}}, {{0xd5064aa9,0xd168ea66,0x0fffae7b,0x5d3d2f34,0x98c09350}},
{{0x07ac0b77,0x64909bb9,0x6e00559d,0x9f13944d,0x13e383e2}}, {{0xd2d68534,0x584360f6,0x59dace94,0xa993663a,0x30d2813f}},
{{0x521c695a,0x515efc32,0xfadd0d2a,0xc1879b6d,0x689c3d7c}}, {{0xb3cfec89,0xc6c866f6,0xca9132ac,0x47ea204e,0x4817937e}},
{{0x4b2f00b3,0x9e456c74,0xb68f7454,0xf28f9fb6,0xaaac850f}}, {{0x5d198ad3,0x4c53ffdb,0xf36463b4,0xb77700d2,0x61af0fbb}},
{{0x4451ff03,0x030200b8,0xb53e008f,0x547f7430,0x63739e7b}}, {{0x3598f5c1,0x2b09a9d3,0x5c94fa2e,0xa047849c,0x56b6d453}},
{{0x7684707e,0xbd518606,0x40ba1928,0x1262c60c,0x8e11845d}}, {{0xeb6b4fa9,0xd8b37fe7,0xeabf54ae,0x9afddbb2,0xd5d5c5a6}},
{{0x2b7a8206,0x2c488ceb,0x22440c59,0xa41eaf7d,0xa887ae8c}}, {{0x4220db5a,0xa8cebdce,0xa4c04f23,0x06893bec,0x5b0ee850}},
{{0xe7308c51,0x162adbed,0x5098c3ba,0x8d0257f7,0xd7684d10}}, {{0x021d92dd,0x2096fa22,0xcf9c5517,0xc2e4a8ee,0x57280d6f}},
{{0xc63e2174,0x7c068bd1,0x6cb56c5e,0xb66a3190,0xf8d5dad3}}, {{0x0b5fa740,0xda3eb574,0x7a6894ae,0xca1c593f,0xd92129ca}},
{{0xafd860ce,0x50486533,0x8a2395ab,0xc6c85645,0xc97c4e20}}, {{0x52d1ecf5,0xfde4a74c,0xf0d8fa58,0x85b76455,0x9a5d87a4}},
{{0x755a7da8,0x72a39edf,0x42253abd,0x1d1df078,0x0c718871}}, {{0x6671d3ae,0x980f2809,0xef840f1c,0xba05f1d4,0x821f2fd4}},
{{0x12abe3ff,0xcf6d7b54,0x9b799ff6,0x1d95fbb2,0x0280725c}}, {{0xc3b1b6c4,0x4d0d129d,0x2e42ea40,0x0e2cc674,0x6d80739c}},
{{0xde7391d9,0x99fd34e1,0x570133b3,0x9d2515d1,0x85f3f8c3}}, {{0xb03e1614,0x1224c6c3,0xa3f6163c,0xb0105991,0x5ff7e1dd}},
{{0xae83a9f6,0x3c5acbb8,0x4c6228d7,0xef8ec18b,0xd792387e}}, {{0x493f1bf7,0xe4e84ab9,0x02852fa0,0x0316e736,0xc41eda63}},
{{0x551d1ae0,0x5bca6af1,0xe14640a7,0x7d55fa93,0xd86a0139}}, {{0xd3a09f88,0xeb87be54,0xb2f36323,0x2b69c0d1,0x2eb0010b}},
{{0xb341a3be,0xd7089df9,0x6bf99813,0x5cdc8644,0x80399ca5}}, {{0x3668187e,0x89a8b30d,0xde26b3f0,0x61c8a804,0x542999dc}},
{{0x63918d92,0xfc893120,0x7b1aead4,0x3932f03f,0x549534e2}}, {{0x63e96736,0x58779e64,0xd0a93b2c,0xbb63b3bb,0xa231b9f7}},
{{0xff2e05b4,0x7bb6755a,0x14e2c2ef,0x16efbf7d,0xff77d893}}, {{0xf82eb433,0x4c758043,0x88450359,0xec299d95,0x086ab890}},
{{0xaffaff91,0xe47c6d41,0xb66eb0a3,0xba2d5a75,0x87ce7d72}}, {{0xca6ae72d,0xb26dc88c,0x6cbd5a79,0xccc9d367,0x6f421ed8}},
{{0x0393baa7,0xc87e42e6,0x761fc374,0xd21e0b34,0xc0ce83fe}}, {{0x4f6dbe66,0x4c9c3cb0,0x7bca4745,0x57ea5c69,0x02eee2d9}},
{{0xf6514f05,0x8bd0fcd4,0x9f644abf,0x3433c7b8,0x010b53aa}}, {{0xcb066b67,0x6b2a8e73,0x46063b23,0xede44a05,0x9efb1b5e}},
{{0x3fce4947,0x2c82ee73,0x4c81d717,0xcdd6daae,0x61f4dc03}}, {{0xcb740c3e,0xe783e77d,0xf729569e,0xf26fc107,0x9379e2ee}},
{{0x468a6998,0xc085d0f2,0xfa00dc11,0x847a4251,0x4cb1c699}}, {{0xe500df69,0xba3008c8,0xdd61a94d,0x6f66f08b,0x16f181ce}},
{{0x0c4e072e,0xef68ff0f,0x356659f5,0x670ebb0e,0x93782307}}, {{0xb1feb90b,0x007bbed3,0x16b7160d,0x4f91b148,0xecdcd93f}},
{{0x8ccd8163,0xf070a30b,0x2feefdfe,0x629b913f,0xb6975a83}}, {{0x847dc20e,0xac530bae,0x3817af7a,0xb144817a,0x0eca1fd1}},
{{0xa8853954,0x5a764740,0x511bdf3d,0x10bcf0b8,0x43dd9e8c}}, {{0xedf24432,0x41c9c27a,0xab790c88,0x72de41c5,0x432a6e78}},
{{0x984c57d6,0x8738df5e,0x696e0c26,0xb3438db4,0x6f82b891}}, {{0x27dcde4d,0x0b917e93,0xc82d431c,0x0a3f2d7d,0x0bf85f13}},
{{0x174f3ad8,0xaf0209fc,0xcbfd3a06,0x37097e3e,0xc1a5b3e8}}, {{0xb89bdc0a,0x8eb3cfab,0x247f6555,0x78bcce81,0x1d18751a}},
{{0x4c7eae38,0xc1177858,0x02e5a252,0x1c1f6024,0x43e89fe3}}, {{0xaeac3258,0x26a77042,0x818fda4f,0xc3e9f1c9,0x84b25ca1}},
{{0x62d52ac1,0x6d9e4c0a,0x1958a253,0xe38e5280,0xdb03a0fa}}, {{0xf8107c8d,0xf71180b6,0xbcabb448,0x1640470b,0x9385d8ba}},
{{0x351afe16,0x32d2f733,0x853fad07,0xc33ea433,0x4c90e040}}, {{0xccee70fe,0x84c2e367,0x6c218e64,0x20f7801e,0xe32d1387}},
{{0x94233b72,0x0fdfd4d8,0xcdef8321,0x2148be03,0xd8412342}}, {{0xd92c5df5,0x369cd699,0x2321fd52,0x6e624837,0x5729e5a2}},
{{0x51348e93,0xdba558bf,0xbd387531,0xe5d64fee,0x4b2f9d36}}, {{0xe07b7258,0x0c143b07,0xfbe15e0f,0x9fbcb3be,0x0243e0b6}},
{{0x35341dfa,0x7b17cb80,0x97792612,0x6e373dff,0x03f443f2}}, {{0xc6bf832c,0xd43c6be1,0x95d5c4e6,0x0f409dde,0x85068fab}},
{{0xe583b25b,0xbc21143f,0x93c8dee4,0x5cde97c9,0x0aebdafe}}, {{0x2e8deeb4,0xcf4921c7,0xae6fdc7f,0x65df6550,0x8717edbb}},
{{0x5194e7d2,0xdf51505f,0x00f9cdcb,0xd8d8f2a1,0xcec0293f}}, {{0x6cdc600f,0x65727d70,0xbb9a06b7,0x323987dc,0xee3447d0}},
{{0x309c9d94,0xde06b09f,0xd924101e,0xe536d06f,0x51e472f2}}, {{0xda05d37f,0xdc268c95,0xb3aa8ef3,0xed53dd8b,0x9538b623}},
{{0x349afb0e,0x75d0e36f,0x5c9da87a,0x5fdf071c,0x9dc29dfd}}, {{0x2532a29f,0xd567a141,0xa3faf5f5,0xe72c81aa,0x8d6d8fc9}},
{{0x07e2c723,0xcebef221,0x1b5eaa1f,0x4d3a01cd,0x3e4b2702}}, {{0xb752c02b,0x080e8d72,0x22bf8ac5,0xfd5cd41c,0xe6d87d7f}},
{{0x0f130bb8,0x5daf4cf1,0xb6f5a594,0x5694ae2d,0x92f4dc03}}, {{0x16e36232,0x71a7aa14,0xa119d8b5,0x9e7c6ca2,0x6d704df0}},
{{0xf8f33e43,0x0ee73e79,0x1aa69cfa,0xfa680288,0xc72a9848}}, {{0xbfdbcd5f,0x398a6f0f,0xe849bad9,0x0beea6b0,0xb5e3b8c7}},
{{0x6fc4cd92,0x8ddfe0a8,0xb9a06248,0x57a4e949,0x58bc6ddd}}, {{0xe7d2d380,0x276ec486,0x77636070,0xc99f49b2,0x01f7140e}},
{{0x99932fcb,0x71a86e46,0x6f6076ca,0x3e7b9c36,0xc77248a6}}, {{0xe1c61674,0x1adf1bc5,0x11f99323,0x7126f7dd,0x4c7ed701}},
{{0xed4cc361,0x3d052efe,0xe5811042,0xa9f69357,0xbfdaa16c}}, {{0x0bd56190,0x131dcaee,0xe90482ea,0x1e8a9bfd,0x8d2ac05f}},
{{0xc26ec02d,0x3569501f,0xbea5fefc,0x92c797fa,0xa665904d}}, {{0x9f9d4f8c,0xe62ce5f8,0x2e52654e,0x3c1ceb13,0xbcd4a7dc}},
{{0x17386f57,0xc01f2547,0x4120754b,0x7d102088,0x7a177e9d}}, {{0x1e133d04,0x3cf66b43,0xb0a3c24b,0x14fd6fcc,0x78e3f96d}},
{{0xab54d6a0,0x40b13c1f,0xeccdf364,0x2e04b9e5,0x79cb67dd}}, {{0x621dccb4,0x55ba13af,0xa24a5a4b,0x563e6cf3,0xdeefed19}},
{{0x26caf23e,0x10a63069,0x7a48e9b5,0x2ce07631,0xea97e328}}, {{0xe0d4b5e9,0x459ce9fa,0xa0b5ae9e,0xa7761c37,0x90038c8a}},
{{0x6c35df31,0xc8ef0514,0xd3fdc619,0xc109ca02,0xd0eb0411}}, {{0x40831560,0x59a634ca,0xbed90359,0x9bf40a8c,0xcac058df}},
{{0xc3513556,0x2247e868,0x24c48ef1,0x60a374e7,0x373e70a7}}, {{0x6880afcd,0x2c83770f,0xd54d8261,0x40b1952c,0xdbd6eaa9}},
{{0xd478153a,0xe6411746,0x3f776a49,0xcf0a94ae,0x7369928f}}, {{0x4a11fbe5,0x90352530,0xc36fce83,0x607b1e0f,0xe54671ec}},
{{0xbbc75374,0x77cedff8,0x93b3e115,0x1d7578f4,0x8b0be266}}, {{0xf89e0fe6,0x8bd39136,0xf1d84a7a,0x3ba79e4f,0xd9e2f6ff}},
{{0xdb601bf8,0x69cd6ab9,0x553b54f2,0xdba2c849,0xf0aa277a}}, {{0xd504de12,0x24401183,0x187a6760,0xbe4bfffc,0x8f4a6dcd}},
{{0x3c257d45,0xad9cd973,0x4cb54fe5,0xcfc214ae,0x4b488b65}}, {{0x957d9bde,0x9bce8c3f,0xaf954d92,0x1635b2a1,0x10cbbd66}},
{{0x7277f800,0x83f07ee0,0x588a0488,0x33030826,0x52d8085b}}, {{0x112b9b91,0x2e40de21,0x53505ba7,0xaa23c1e6,0x05c4f6f3}},
{{0x997e63ca,0x5d51fed3,0x02d59e1c,0xe52b898d,0xf12e5564}}, {{0xf94ca909,0xca6fb839,0x7d1f76d2,0xda4d6a05,0xbc7e7858}},
{{0xc1c49e3a,0x109d21eb,0xcda8bcb3,0xafd9c7f4,0xed5adb7f}}, {{0xbec4555f,0x57d5d629,0x3a22dffb,0x506ca136,0x6837f917}},
{{0x6a1bdfcf,0x822923e9,0xbc50a9e2,0x396e08d2,0xde4d6e46}}, {{0x82865da6,0x87106a8e,0x5fe4bd89,0x71e3f743,0xf9dec7c2}},
{{0xef974f1b,0x6657c028,0x37c5558f,0x0e8ff15b,0x38ade045}}, {{0x8023324f,0x32d4c020,0x375db060,0xa0dce7af,0xaefff878}},
{{0xe4bfdeb3,0x9c70ff6e,0x5751d560,0x0ccf0f74,0xa800fee9}}, {{0xbda58349,0x0ecf5c48,0x3117df47,0x4623baaf,0x80b7b1f0}},
{{0x696c9b1d,0xddca1efd,0xd9f7b99b,0x924dd145,0xcaddc152}}, {{0x4362a4f7,0x3169696b,0x4a22e232,0x5c9db206,0xf23c7a16}},
{{0x44e6f401,0x7ee2dd9d,0x1cc8c1e3,0xcaaf8a78,0x75182ee0}}, {{0xf2b4f00f,0xb0f25c2d,0x3931f38c,0x71caa9eb,0x42320c87}},
{{0xb838e086,0x31977bd5,0xfba445f5,0x6663d94b,0x910dcc2d}}, {{0xb2c38a46,0xa3e62a34,0x79584583,0x7c69bb01,0x87784096}},
{{0xe223eefd,0x57fdfd11,0xea6ff951,0x561e1065,0xe48de501}}, {{0xbb1946ac,0x606ebe0b,0xa3c432c1,0x24a76d65,0xec5b2204}},
{{0x68a9d091,0xa4e10fe3,0x7bceff93,0xd1f77c1f,0x85a0d88a}}, {{0x676a20e2,0x4158bbc2,0x5a2adbf4,0xaeba5467,0x29a06c81}},
{{0x6930354b,0xc4b09a2f,0x8ba9972d,0x1aef26d2,0x4f96a0a0}}, {{0x1ac855b0,0xd7e4b436,0x0c335819,0x54b890a7,0x6eab05b7}},
{{0x2073692d,0xba23d380,0x9da9e179,0xbd395485,0xfd274881}}, {{0x65505e89,0x717bc86f,0x62a1cc0f,0x198e6ae7,0x965b65be}},
{{0x64bc87f1,0xdf5edf1e,0x9e7133a1,0x98b5d2ee,0x31f6552f}}, {{0xee4c2301,0xf1a00506,0x30a9e1a9,0x038fb307,0xc6adccb5}},
{{0x75f11b78,0x730ceb86,0xff3b1b38,0x1c6c44e3,0xa56fea4a}}, {{0xa96d66b9,0x6d842da9,0x8eaa5779,0x2c89cc9d,0x50821907}},
{{0x7a847638,0x6bc281be,0x137566f9,0x26e516ed,0x5be84077}}, {{0xcaa6ad1d,0xe9de1372,0x51028f29,0x9e68b4b5,0x53e0264a}},
{{0x61dd82ef,0x72bcb6f8,0xf1a350f5,0x534b7533,0x0f5bd3de}}, {{0x29cb57a8,0x010481bf,0x569d245c,0x1aa32d3f,0x1dc6e834}},
{{0x845fa352,0x60af844b,0x443acf39,0x4c1cf174,0x09ac0ac8}}, {{0xf50d0b19,0x2c9ce98b,0xc91b1a9b,0xbb13f59a,0x4697f5c5}},
{{0x23d6b477,0x0e9ca622,0x00b913d2,0x3065298d,0x3bd1834c}}, {{0x0544ca88,0x39c72cfe,0x0eb71b3f,0x39df2a22,0x560cc7f8}},
{{0x656c00d3,0xc8608311,0xb1607554,0xc28f172e,0x05148a96}}, {{0x50507209,0xb0c29c60,0xb39d7c48,0xce6dd660,0x3fe2d5ca}},
{{0x7c85ef81,0x198ed87d,0xb9505c49,0xe453f7ba,0x91440737}}, {{0xeca40a19,0x403d332d,0xd4f17166,0xa6e5394a,0x6d94a039}},
{{0x24cc2e28,0x1fb60cb0,0x266ae3f0,0x09568897,0x54e7cef8}}, {{0xc5d6092c,0x893e8cee,0x8e45b4f9,0x7c00f7d1,0xb3057548}},
{{0xa962651c,0x848afc2a,0x61bfbca8,0x82a67a75,0xbb4354df}}, {{0xf6112ebb,0x078290fc,0xc816894e,0x25d3816a,0x053000d1}},
{{0x7e4b825e,0x7e56aef6,0x0208ac6e,0x0a38fbb9,0x36c34fbd}}, {{0xcd7f747e,0xf222793e,0xc041f64f,0x8c61c8c1,0x470ef2de}},
{{0x29b90892,0xb46b7c89,0x5bb9ee55,0xd9dcabdc,0x28536e91}}, {{0x1af9d72d,0xeeb6b6d8,0xc9a1eba3,0xb1b67ccc,0xe192522b}},
{{0x69e1fd97,0x00d6e1ee,0x0c3224ff,0xec56080a,0x2d78ece4}}, {{0x39edd99a,0xdf6e7e80,0x1bfde94b,0xd0a2df01,0x22e3cbd3}},
{{0x9f9756ec,0xe511b0da,0xda0238cd,0x849e8c5c,0x644ab89f}}, {{0xa5e3882a,0x661a5c44,0x8ddfc921,0x9f4c6483,0x0f89f12f}},
{{0x802fe319,0xfdaf522e,0xad9dbbd7,0x712d3db2,0xf45e7873}}, {{0x3c53295b,0xde707920,0xc6ed2816,0x7baf4385,0x0d1d5a58}},
{{0x8a5775ce,0xcb40e5c7,0x9bf03b2e,0x0a45b618,0x42e7b163}}, {{0xd1d53e9e,0x78925976,0xd90a36d5,0xa4730a46,0x42f61302}},
{{0xabffd1a1,0xfd6a20c5,0x710491a2,0xa5f8deb3,0xcdd9f883}}, {{0x39d54dd9,0x4577025b,0x3932084c,0x6ea89d56,0x7ac8a1c9}},
{{0x735e8f08,0x4ef05abb,0x078287e4,0xac5cc17d,0xf9423022}}, {{0xc8431321,0x854cb2b6,0x0ef6a6d1,0x594cd34d,0x1a759d25}},
{{0x8cae3395,0x3bb72678,0x19983b6e,0x230fa59f,0x0ea6fbb3}}, {{0x5537efeb,0xc2523490,0x359272d5,0x957921fd,0xd17c9439}},
{{0x11c3fef1,0x65828e3d,0x5ed5a471,0xff3deb64,0x8e93bf51}}, {{0x81255591,0xb322d811,0xdc8ea2a8,0x43452b07,0x85161de8}},
{{0xfa5dde41,0xb53845c2,0x030f12d6,0x9450ae01,0xc7d2cae2}}, {{0xa318f0cf,0x2b34cc48,0xe575e60c,0xe48e3d75,0x55af1f1a}},
{{0x96d32350,0x0e081864,0x69faa798,0xe7faecf5,0xf1f951be}}, {{0x98329a22,0xb330de0e,0xa92dfe11,0x17f350dd,0x4bf5a977}},
{{0x0d8fcfa9,0x9d050dfb,0x00de8ade,0x56e3c5b6,0x647fba59}}, {{0x40838f11,0xa1256225,0x07025524,0xa434f448,0xfccf06ba}},
{{0x7f7d939c,0xa8b15cf1,0xbaef3d73,0x380e5483,0x165622eb}}, {{0xa1c8ff8b,0x15217940,0x9100e736,0x620ca74a,0xbc4721bc}},
{{0x930435d9,0x8eb7a2fc,0xa89c90b7,0x6c940bc1,0xbd0c7e8d}}, {{0xc2a9386c,0x57017f53,0x9a9278f7,0x470b06af,0xc6e0fd3e}},
{{0xdcf0f808,0xd17f7c48,0x4eac72b7,0xc9b2a3d5,0x7a2816c7}}, {{0x0f05e56e,0x5c360788,0xeb71712d,0x578033d8,0xfcf4a2a5}},
{{0x5e6be447,0x58f7baa9,0x0a9f5244,0x5671e645,0xbad1d38c}}, {{0xd5db56c8,0x18b8298b,0x37922245,0x5fcfb822,0x606a6bbf}},
{{0x43b4a689,0x15936e6a,0x6a9bde42,0xe5550b02,0x482e3bf7}}, {{0x1baa5ee2,0x4a05a308,0xe285840d,0x1322fccc,0x36d0b95d}},
{{0xb5552609,0xfa4f53b9,0xe51040d2,0x74bde8ad,0x1c2c1b75}}, {{0x5fc9d081,0x204dcdd3,0xbb6c316e,0x632204b0,0x8a77d3bd}},
{{0x204628dc,0x545c05f8,0x2945085c,0xf800217c,0xcc5ff334}}, {{0x366f9825,0x56c428d1,0xd7fd3d79,0xf7def834,0xd6b0f034}},
{{0xfc5fcbd7,0xdd4dfa60,0xaa0bb3b0,0xbb0be06d,0xb9293b77}}, {{0x172e8f85,0x34ec2908,0x51855365,0xf8501c35,0xbbfd94d0}},
{{0xe26b4699,0x8b7b272d,0x593b4553,0xd913f532,0x12266773}}, {{0x9d596eb3,0xe4a5145f,0xabf678f0,0xe5bbb8f8,0x3aff29f4}},
{{0xede104df,0x0ab3b470,0x3f0784fa,0x6c62d078,0xa500de79}}, {{0xac2b50d8,0xbe0f35a9,0x28772bc6,0x80fa4761,0x11a36cba}},
{{0xfba1ce9d,0x905ad420,0xe5b7a0c6,0x85ca1ac5,0xdf88ea31}}, {{0x6c7aecc4,0xf56c6511,0x66b8ff22,0x902d8e16,0x0ac9ff51}},
{{0xda768a67,0xa7071a4c,0xb5d65db8,0x25602936,0x28f76096}}, {{0xab29235a,0xc8cd3dbd,0xb7092199,0xaa054ce3,0xf9c90993}},
{{0x8e69626c,0x804aed2a,0x700d48c6,0x9716c1cf,0xb5ace1fb}}, {{0x6089861c,0xac3fafc1,0xdcf0b050,0x6ec8c4bf,0xd946ab1a}},
{{0x8f1ef228,0x639f0e04,0x8f0f2626,0x8dad9ffc,0x4cd0d7c9}}, {{0x2d86d41a,0x4ccd3499,0x95c15bb2,0x2879bb28,0xaeefe0ca}},
{{0x63c1768d,0xfe5e5b08,0x7c2f9768,0x062d5946,0x72ffd7a9}}, {{0x2628a5da,0x7e9a84ef,0xc7008bcf,0xd764c8e8,0x7d2552d8}},
{{0xbbe2033f,0x6d4772c4,0xb659a0e2,0x9b020a00,0x53315c22}}, {{0x8e45136c,0xf1a34a7e,0x134341c1,0xe356a359,0x71775e21}},
{{0xa9b1cfe9,0x9f7d5842,0x078d802e,0xcf4c322a,0x7b60bb35}}, {{0x98aa474d,0xcefa284f,0x8503fd5f,0xa70028a3,0xabbb3802}},
{{0x332354a9,0xfa7a507a,0x58246e3e,0x8ee40f56,0x9805d13d}}, {{0x1bb8453d,0x5ff2d136,0x15e1cea3,0x194b3eb0,0x7140d8f9}},
{{0x28b2b8f9,0xb4ca5893,0x97aff7cd,0xe54e69ac,0xc84a00a6}}, {{0x990f15ee,0x90c2b1f6,0x9f3c085a,0x1f33e549,0x5e061c6d}},
{{0x950f3edd,0xcbf1c366,0xa4500843,0xbfe7bd6f,0x642ae417}}, {{0x2d7afbe3,0x5cf0315b,0x01a4eecf,0x816fe736,0x9110c727}},
{{0x2c663cdd,0x53fba202,0x55caea9a,0x2a609c6e,0xec75cb1f}}, {{0x14b0478b,0xe6d507e9,0x920f132e,0xe30f795c,0x4692bdc7}},
{{0xf28b98d1,0x871d8ddd,0x7bb15d96,0x6c230219,0x5763f3ee}}, {{0x0605c274,0xef867206,0x0b3ea262,0x06c02f86,0x75819f87}},
{{0xcd19c02b,0x1339340d,0xa767476a,0x1bd0badd,0x4f5a7a9c}}, {{0x6e7a707d,0x80602184,0xa37d723a,0x84a5785e,0xe9e7a07d}},
{{0x135acd16,0x15849bae,0x7499d0b0,0x0cef2f9a,0xe4c58d7f}}, {{0x2adbde79,0x94a4e545,0x69bb4001,0x23ea535f,0x7aa52fa7}},
{{0xab0c46a7,0x2350fec1,0x5e125c8a,0x52abe40c,0x61e92473}}, {{0xe4950f3d,0xe9d25a9b,0xbea5958d,0x9c7b93af,0xc76a4b00}},
{{0x97c63500,0x532f0ae0,0xc4b97101,0x932bb9aa,0xa2183b06}}, {{0x08dde70a,0x31e79bcd,0x5d0dab6c,0x346ac247,0xb8a47040}},
{{0xcfb805dc,0x3f4c4360,0x1ab941fe,0x580ec076,0x6cd3b43e}}, {{0x7a3f1ff8,0x12d11b0b,0x71fc1445,0x5d523b2b,0x4345b7fc}},
{{0x7b803042,0xffff9182,0xe59fcced,0x7bc12e40,0x286fb19c}}, {{0x36ed4aef,0xcd7eb7a1,0x4c94211a,0x06fe0b57,0x32a783d9}},
{{0x05addd85,0x2b3a94ca,0xb498eabd,0x88f6e5fc,0x5e65c6f1}}, {{0xe3ca1654,0xe48d4204,0x466cdba5,0xb242f753,0xf8207a8c}},
{{0x7aded739,0x75f7820f,0x94fdeefb,0x186f6919,0xb87c804b}}, {{0x974f94f9,0xce2900fd,0x37c82532,0x58600b01,0x4cf89388}},
{{0xc33a1aeb,0x8eded95d,0x0f0e46a7,0x4f9678e8,0x07d8d054}}, {{0x93132838,0x13458530,0x2917d4f3,0x33f2a167,0xadd50b8a}},
{{0xbd9d3beb,0x9138a308,0x6ceb345a,0x07a7b055,0xd2f7e85d}}, {{0xe8c96543,0x0b554698,0x3814134d,0xa8561573,0xb8812b91}},
{{0xe1b41cad,0x6ca95a9b,0x80441d95,0xfb86b352,0x15cfeeb7}}, {{0x96fb9723,0x0a04b89d,0x2eaa0a7c,0x4ed189c7,0x568fd630}},
{{0x7cb0fe37,0x6e905b26,0xd453767e,0x1ac2673c,0xbda94268}}, {{0xe14f51ff,0x4c567b39,0x6beb2710,0xfeb47821,0xa3248ac5}},
{{0x9e597742,0x59de2de1,0xd525d60e,0x339d4d01,0x2fe548ce}}, {{0xe6c6e27f,0x91975a98,0xca0289bb,0x8937524c,0x7b2e85f8}},
{{0x8f68b73a,0xa323677f,0x8384632a,0xcfcec036,0xa5494cef}}, {{0x4f8eb212,0xfb12d61b,0x866598d6,0x41209a09,0x134798db}},
{{0x73522805,0xd6821ede,0x44667af0,0xfde3b56b,0xb13211d3}}, {{0x6ff431a7,0x24b3937e,0x72890673,0xe7d21925,0xd528f375}},
{{0xb5600382,0x3a5b2b2b,0x582f36ad,0xc05f84f8,0xc6067127}}, {{0x447115c3,0x8cc72cee,0x5ce4d6f3,0xa9db6e66,0x8b29ec22}},
{{0xf3c25939,0xbde30d6b,0x6e72ec27,0xe962c778,0xb3be3f7c}}, {{0x65f1cc84,0x55f85d20,0x315f6261,0x9f2f3f5e,0x20379f78}},
{{0x96b6914c,0xf0e912bb,0x3b60ea15,0x61616893,0xcb94d1e2}}, {{0x78458b8c,0x890edbf8,0x6130563c,0x1bfada05,0x7d68b6a5}},
{{0xe5347ede,0xadc925d1,0x7cc41102,0xd2f088c6,0x86ec8da6}}, {{0x88084d5e,0x3094ab32,0x1ff08510,0x61e95469,0xb420190e}},
{{0xd952880d,0x33bec1f9,0x2f35deff,0x669e2a77,0xe30e73db}}, {{0xc219fedd,0xd2089b12,0x80585410,0x604fbc4c,0x16184b28}},
{{0x018c4b2a,0x0f86517d,0x29b2ed23,0x2694c46e,0x0d0ba4f3}}, {{0x0c37cae4,0x97d5ae4e,0x65a43e04,0x691f96ae,0x9f0e3f4e}},
{{0xc6b6d3c8,0xebdc5e6b,0xf3efa3af,0xcaf7a33c,0x4654cd2c}}, {{0x37eb0285,0xbb5d09bd,0x316ed9a0,0x7fdcb51c,0xb3aa7bab}},
{{0x41c9e554,0x93c74959,0x9b3d0bdb,0x5d9d9bd9,0x6f2b23a7}}, {{0x0d4e993e,0xb8208a98,0x8fbd6443,0x68fc9730,0x85c70d7c}},
{{0xa0da9c2c,0x62e13f2a,0x826cc491,0xdb1538ce,0xc7aaecbc}}, {{0x92b117be,0xa49dc57f,0x8fadc5ad,0x334dc38a,0x1fe6ffc6}},
{{0xccb0301f,0xead721ff,0x0f3cf45b,0x9e77d3ca,0xfab44678}}, {{0x5b44e1ce,0x86ead271,0x57c14939,0x64b99713,0x17165440}},
{{0xc37cbff9,0xf473eb23,0x925e9a66,0x34f8da6e,0x8b70b91f}}, {{0x16eeb6a4,0x9e249db4,0xb717750a,0x0c65531d,0x00f8f4f8}},
{{0x45471b23,0x5a6fd5e3,0x24622f7a,0xf2f4228b,0xbade00f2}}, {{0xafa22c11,0x284438d8,0xeba36833,0xc85286e0,0x7569738a}},
{{0x10656161,0x37ab93c2,0x0d886e91,0xbd41b96a,0x30bb7236}}, {{0xf28b0019,0x22ca5751,0x9a745e9b,0x471cb9a1,0x8f94374e}},
{{0x78d51193,0x79f969b6,0xe378e461,0x51873588,0x457d3d5b}}, {{0x7cc98521,0x4b00e9f7,0x8dbaa978,0x8911b25c,0xddd88a49}},
{{0x674789e2,0xf74cd547,0xf811c728,0x47543c91,0xc6e1497a}}, {{0x9a94d991,0xb737c245,0xd0cca663,0x970a0453,0xca2b4f1e}},
{{0xbf469ad0,0xf6347305,0x06705d9f,0xe51a3dea,0xdb88011e}}, {{0xe4e926ec,0x2b5fc0cb,0x89eb7110,0xc657658d,0xf4aca32d}},
{{0xca6afa96,0xedb28918,0x3b6422d3,0xafadef79,0xe5e84bd2}}, {{0x0332f09a,0x3a3b7742,0xfb323565,0x25f078eb,0x25238b28}},
{{0xe566c108,0xb0b99c77,0x1dbc9842,0x60fa710a,0xafd46878}}, {{0x99c8cf2e,0xa7bfbdb6,0xc64c7209,0xf8a65253,0x0a20638b}},
{{0xe6dd083f,0xb78b69f7,0x0cf035d4,0x3e59036d,0xdc3c6fcc}}, {{0xe6dbd7ab,0xfd50be86,0x32cc8c6f,0xb6115b0e,0xb87c1a7c}},
{{0xc3307ded,0xd917c2db,0x190b1cda,0xce5bf2b4,0xe23db3d5}}, {{0x017c9961,0x383882ab,0xf2c80d91,0x7b67ef44,0x8c2ac6f3}},
{{0x36792dcf,0x352aa726,0x46bcf458,0x05e936cf,0x24650b37}}, {{0xd9fb6c54,0xc860820a,0x15438850,0x1597e809,0x54aa607a}},
{{0x2dfcef74,0x2b958106,0xb5f5b86a,0xac6caf17,0x8ad4ef42}}, {{0x0e7437ec,0xe65856c9,0xb3f2c7d5,0x85ac748c,0x6156ca69}},
{{0x94d34196,0xea7a6e8f,0xbc62b2c3,0x4eb855a3,0x8b305883}}, {{0x949a5a01,0xb3ff52ff,0xd53ad9b2,0xc5afd49d,0xad189975}},
{{0x4e6ecc4a,0x697a34d8,0x467d4c63,0xce5a8974,0xcbcc77bc}}, {{0x8232438a,0xe5a044bf,0x276c441e,0x01b18d40,0x486f2b10}},
{{0xf66afba0,0x78288e23,0x67fe8bad,0x05886725,0x24984043}}, {{0xb5dbdbd4,0xe787dd86,0x41c0ffc5,0xf1a7ec37,0x8a9ca075}},
{{0x98e95e7f,0x667dc737,0x64ae2cf0,0xea54c93c,0xe7950d2f}}, {{0x7aa6bc9a,0x332e248f,0xd2bfb877,0x425f7bbe,0x6751588d}},
{{0xab12ad28,0x533232b7,0xc8e8d26b,0xea235c35,0x5a0cd9f0}}, {{0xaae1f0dc,0x8d417d53,0x8ae37e47,0xbb28b83c,0x2f56e2bd}},
{{0xff76c97a,0x8bf2d7f9,0x3d95d0b5,0x1ab5f285,0xcf7157ab}}, {{0x830487be,0x7c5fb88f,0x68fdec79,0xdaa7b47a,0x5dbf1b40}},
{{0x3205a36d,0x0e189878,0x26c6ad42,0xaa23a5b1,0x6d6b347b}}, {{0x850870eb,0x9ac46f19,0x36b4142c,0x18152c26,0xf4fa306b}},
{{0x344aa349,0xad02ff0d,0x5895f778,0xc13232e1,0x00ed21d7}}, {{0x42e1e911,0x4fa73899,0xea4f8c3b,0x4c3d9fd6,0xa32665d5}},
{{0x28b455f2,0xc9c87f1d,0x2ab66008,0xd9e5f388,0x41b02ed1}}, {{0x178bfd12,0x7150953d,0xb62c0d41,0x7c423fa7,0x943d2fda}},
{{0xbb225d59,0x2696be03,0xda192194,0xb8e98cf9,0x76960547}}, {{0x4520d28f,0xdd3d0b2f,0x95a2263b,0x355ccc87,0xcc69d833}},
{{0x14e3ecce,0x5ec0cdb5,0x4092d113,0xe83bbb0a,0xfc1c4e09}}, {{0xa9e876b7,0xa3e56159,0xa80f9183,0x37b3d8af,0x9954700f}},
{{0xcfa5a864,0x52061755,0x2ce5fa59,0xede273c2,0xe9d50747}}, {{0x0b32961f,0xae9daa81,0x1ac416e1,0x412cda41,0x5fb3c489}},
{{0xb24a619d,0xdd88ceb0,0x247fdf92,0x0c0a3102,0x0b8dc9b6}}, {{0x486daa4a,0xa5c82527,0x8c412a31,0x2dfd705d,0xa4e088be}},
{{0x05f93d34,0x8e1b560d,0x11286ce1,0xb86fb8b2,0x76da0911}}, {{0xc58c63b8,0x07fb0b42,0xa34c7946,0xfb686f22,0x1b44eef3}},
{{0xeaa114e6,0x8551a3d4,0x880c2c5d,0x6234101d,0xcb683d1c}}, {{0xa88ca2ec,0xc31a1692,0xf9be1081,0x74d493fe,0x572ec7e4}},
{{0x84775291,0x71c0979e,0xcb2b3251,0x7db7d74b,0x9a599363}}, {{0x48ae0746,0x80ec303f,0x92569390,0x3ad69618,0xc7f383c6}},
{{0x4ef07436,0x0ff03081,0xa3cea126,0x14b7703f,0x37d332a1}}, {{0xa56db60a,0xf8c0d8fe,0x0773e737,0x83add6ea,0xed6cf32d}},
{{0x0c35fd93,0x21d23b15,0x665d5289,0x7d2c0617,0xafc9a1af}}, {{0x24b0d7e3,0xee6cf828,0x7aa8f7e0,0x296eb6db,0xbc898460}},
{{0x30e4d62d,0xee6732f4,0x88c590db,0xaeb4e2b1,0xe63f675a}}, {{0xee44a07a,0xc79611d9,0x135c5364,0xc98fa980,0xa048cf11}},
{{0x84179d0f,0x0849e44d,0xddad5515,0xce2dcb3a,0x0bce2d51}}, {{0xe659f3b1,0x7486201f,0xe22761a8,0x0dbaf1b9,0x5a9fac6a}},
{{0x7fbe7ec6,0xe56d702d,0x686f9f6b,0xea0d3fc8,0xaf7c8768}}, {{0xa3786242,0x091dd222,0xaf94f129,0xb338a179,0x6b13e22a}},
{{0xa6d6efd3,0x8d540957,0x5ed829d6,0xdf0dd7cd,0x4ea73c0f}}, {{0xb8fe61ab,0x3d4f2b84,0x398daaa7,0xd9f3771c,0xfd74da36}},
{{0xeb832a82,0x43d6a513,0x744678b9,0x9b56bd92,0xf5f8cd99}}, {{0xafc5ddb8,0xc7ced761,0x8dfb284d,0xcb83a220,0x76c9128e}},
{{0x8453b4f7,0x610fe060,0x6a35c69d,0xfc0861f5,0xd1fb36a4}}, {{0x6283b45f,0xd729e2e3,0x6807f900,0x00d697ab,0xe12b757f}},
{{0xefd1be3b,0x7f792a07,0x0d5a3352,0x77d494fd,0x355b0610}}, {{0xcedc0c28,0x6fe71f5b,0xa7e516f1,0xc8d06299,0x08a6d77a}},
{{0x8e683928,0x8562d222,0x4b4178bf,0xf240d9ed,0xd51ea8da}}, {{0x7c3188db,0x24876a82,0x3ac56fa6,0x48468736,0x52383fd6}},
{{0xc4f097aa,0x3d0cca9d,0xa8113a93,0x93633d03,0x31be196c}}, {{0xfda39c4c,0x62368bb3,0x4ae37af7,0x3a20f0b9,0x9341618a}},
{{0x5869881a,0x912c4984,0x55bd45a8,0x543fc5fe,0x53a3385d}}, {{0xf25d655e,0x3c0c1e5e,0xfa0c5816,0x20b0d9d0,0x2214c608}},
{{0x31e37d7e,0x7f815f04,0x85808fde,0x0ce18eae,0x36e6b8e3}}, {{0xd54077a9,0x55216154,0x02344c57,0x54322d0c,0x2107a235}},
{{0x59ad63fc,0x869a325f,0x4064f85b,0x4750445b,0x70802599}}, {{0x6524963a,0x063d0908,0xc075f977,0x759fd856,0x3bffd959}},
{{0x97b7eadc,0x9156f198,0x0f5c7147,0xe2babd25,0x54651929}}, {{0x709c59fb,0xb803a7f6,0xfd85163b,0xbb9f1b76,0xe09f1803}},
{{0xce5566b5,0x6e21e8fc,0x6e85a424,0x7932dcde,0x62269ea6}}, {{0x3936f01b,0xfa498446,0xb3e55f4f,0x699177c6,0x2dc3dd61}},
{{0x695ba30a,0xe92e4dfc,0x94ce9557,0x14948d60,0xbe31d461}}, {{0x29b5f65a,0xa154aa21,0x43ad1d3b,0xba1833e5,0x4aaa06c2}},
{{0x7606036a,0x66a7341d,0x5321945d,0x7181ab09,0xcbdce244}}, {{0xed6fc8bf,0x7984c54c,0x15a1103d,0x51e6437a,0xb3e01b94}},
{{0x1e49e60d,0x002229d1,0x79b5f827,0x234b2a8c,0x258c8e14}}, {{0x7161be11,0x5f0d5aec,0x582f7b3d,0x4bca11aa,0x35abfdb4}},
{{0xd33bd04a,0x8392df1d,0xbda9d2f0,0xc848a1f1,0x7adbff83}}, {{0x2c1adc42,0xf1214e07,0x175d61d1,0x816ae148,0x82f40305}},
{{0x43e3bdb6,0xe1ffd550,0x8eda4d36,0x4ca2679a,0xe80778d3}}, {{0x93c85638,0x731bf69e,0xfb6692c4,0x5d34ee73,0x463c0535}},
{{0xc3c7dcc6,0xa48d627b,0x8f68721f,0xe53667d8,0xdafe092d}}, {{0x1b4c1a5f,0x37b2e6c3,0xfd09c879,0x828cc395,0x49c7dc95}},
{{0xea7b37dc,0x89f7e928,0xc51c0132,0x96f4c208,0x16f66646}}, {{0x29c134d9,0x5b2b25ce,0x0960a2f4,0xc85dcfee,0x7bab922a}},
{{0xffa96dd5,0x41d46f30,0xbb3c3565,0x58bbea1f,0xed4e6562}}, {{0xa96c664f,0xaeb4d416,0xb2d61f89,0x0b60506b,0xf89df030}},
{{0x1f15f215,0xb2b8e5e6,0xa7a94a6c,0x7f97a495,0x3dd3a500}}, {{0xe0b824dc,0xaf8ae526,0xfd16d7b4,0x71d22c07,0xc9ddbcb8}},
{{0x84bf5f39,0x2dfdba0c,0x0a599d9d,0x6ac6b690,0x69273a14}}, {{0x8dca0fa9,0x8653e4c3,0x99ca3577,0x1750c033,0x7fae7653}},
{{0x1e773985,0xe0461a24,0x3798f5f1,0x7a7c6ed9,0x369986fd}}, {{0xc1268b69,0x4a398f8c,0xc79762a4,0x8abcbbd3,0x0bd69e5f}},
{{0xe4f2bae6,0x5ebd81eb,0x1aa84b09,0x867cc024,0xd03d9bfe}}, {{0x7f53ff64,0xe75a6a60,0x6f31f3f1,0x442dcee0,0xc3b548cd}},
{{0xa9f401d3,0x710b863e,0x408a749c,0x912cce7b,0xed42124a}}, {{0xdb90bfe5,0x0e195f08,0xd5f36e95,0x7c8006fd,0xdefb11f6}},
{{0x65d9d053,0x4d30dee7,0xcf10a9d8,0xa12cd782,0x12121f44}}, {{0xa7edae33,0xd227031c,0x8975cf2d,0x4a3e6227,0x398ebcba}},
{{0x3cdfcbfd,0xd5bfd612,0x1cebe4b2,0xe70f107a,0x94229e24}}, {{0x53793e3e,0x6f752657,0xba956050,0xbe7bdc6d,0xeed568c5}},
{{0xad795504,0xe3328f3b,0x46574e97,0x26b98940,0xc311ad59}}, {{0xa9c1bdef,0x3cebc5ce,0xdceb4255,0x2a5d291c,0x9065e81c}},
{{0x63da4d72,0x2e8ff264,0x61e8b6fa,0x444b3d6e,0x77251932}}, {{0x6430e304,0xeb9467e6,0x5bc4baea,0x5054ba8a,0xdec571ec}},
{{0x06d5d162,0xe5a98ba3,0xeddbed43,0xc270b429,0x60a1c5ba}}, {{0x9e1aa750,0xa5719358,0x0975453e,0x6a6b9818,0x2b4c0a5c}},
{{0xcb975148,0x5a0a6576,0x7b0cd859,0xd37c7625,0x565811dc}}, {{0xc7ff3abc,0x083e66fb,0xfb175c0a,0x20e27e61,0x1c6a8da6}},
{{0x90e1bbf2,0xf40591af,0xa75818a0,0xe291bb67,0x964cfab0}}, {{0xb8eb2037,0x298746bf,0x127a1e58,0x22cae66e,0x115d40cb}},
{{0x90a8a61f,0xdd7adba2,0xe04fe207,0xf29897a5,0x5e135cb3}}, {{0xaff7a5b5,0x9c5e8b4e,0x34c4f1ae,0x09baa724,0xaf612834}},
{{0x3b4a89e3,0xc0163343,0x87b90215,0x0e081e25,0xda0a94a9}}, {{0xbede155f,0x706398ea,0x61c9e337,0xfc9e0fce,0x37cf3ef2}},
{{0xd38b878a,0x7d64feba,0x8c317107,0x3401c8e5,0xe97a67c9}}, {{0xdc5d2df4,0xdfb4b95d,0x5f358381,0x67af9d70,0x3d8e058b}},
{{0x537d35b4,0x14d080bc,0x90beacf7,0xa19df3d5,0x4b4ceba8}}, {{0x43a6fbcf,0x058a75c7,0x2764b51b,0x9d27d554,0x9afe405f}},
{{0xc5a334f8,0xe69513c8,0x5f91ca8b,0x98d0bd49,0x14b59c31}}, {{0x482677e2,0xf1ea71ba,0x9c516f89,0xa7cf3d3b,0xa23ccde2}},
{{0xc5349a70,0x7ed0c6f1,0xb95b9b39,0x0c29d112,0x068b4f96}}, {{0xc1f663b1,0x57bf07b4,0xd8d97dc3,0x3ee34114,0x1f62c8cd}},
{{0x80bc2000,0x8b16c40c,0xbf122a8a,0xf9cced4a,0x9f48e21e}}, {{0xa72fc019,0xb453f178,0xc4495d5b,0xbb3c0a9a,0x52160bc1}},
{{0x5e7250cc,0x0f8c7841,0x36890604,0xbfb02a65,0xdb6c415e}}, {{0xad7b8669,0x3d7b6436,0x3f59b906,0xef7f4317,0x489fa650}},
{{0x2e3cbc58,0x1160d6ad,0x5986aea1,0x33c767f0,0x74968e56}}, {{0x4a8da20a,0xc3663c68,0x90f047a8,0x6b07eac4,0xb37ed597}},
{{0x9738243a,0x3161a07a,0xfca87857,0xfbd5f531,0xaa120647}}, {{0x440a1543,0xbb874167,0xb46c46c9,0x8c7aa45e,0xfbec7bde}},
{{0xb62abd05,0x93bcf517,0x55dff7e5,0xc479b20e,0xaee614ea}}, {{0xf061ac52,0xf838bdcc,0xeb8e343d,0x3c19ee77,0xb6827a93}},
{{0x70c274a8,0x3bce86d2,0x1e7b28fa,0x3643e788,0x2c88ef6d}}, {{0xea02f7fb,0xa45c3684,0x5efa8119,0xf516fd65,0xf563352b}},
{{0x4beeca20,0x618fb49e,0x6cbb54ca,0x05b5ad67,0x9fa61272}}, {{0xd3e16442,0xafda7083,0x73dcc9ac,0x802b5f0b,0x3010c5ea}},
{{0xd717f6e7,0x47d1dce3,0xfb394213,0xcacded74,0x83ed630e}}, {{0x00ea381f,0x920a8a4b,0x2d0884f0,0xc3b24841,0x15ec156b}},
{{0x2ad7f406,0x2f3ad38a,0xc5819f40,0xa72b61be,0x07a12fb7}}, {{0xbfe832e8,0x2ff128b1,0xd3f7478e,0x4c9ce922,0x872f15db}},
{{0x6cbc8b00,0x73322d91,0xdb17aeef,0xc7105b26,0x6f38b0f6}}, {{0x2c01f088,0x09271890,0xa5ac3f10,0xf4add9ea,0xe5b1eda0}},
{{0x7772a726,0x0c0adaa2,0xa6757a71,0xa23dd0ac,0x1dfd5b75}}, {{0xca56658f,0x5e7dbf22,0xe96dc899,0xbe862ef3,0xd53bab43}},
{{0xb1603660,0x764d1547,0xea66a5d9,0x35fcfe1d,0x66ff31b4}}, {{0x2b656e73,0xa706dff0,0x83e2e211,0xde08c29f,0x6972a1d9}},
{{0x2188f0d7,0x5504ac52,0xfb751872,0xc476ec8d,0x0dd4a945}}, {{0x6cb6bf97,0x601c1c72,0xf9f47d7f,0x7e989d77,0xada87fc4}},
{{0x824b5766,0x84fb57f3,0xc3bdcdaa,0xc1683858,0xec634962}}, {{0xd950b8c6,0x335f539b,0x9040f584,0x36a3ae73,0x429cfd10}},
{{0x01ab62e2,0x6650a731,0x8f99865a,0x6516bd42,0x0c59d689}}, {{0x12da00d7,0xc028ae39,0x3bca6036,0x0588f20c,0xeb676eca}},
{{0x064316b5,0x3c1cc685,0x22f723fb,0x21a32270,0x325d813a}}, {{0x408121ee,0x00563fe5,0x28179545,0x55589fe9,0xb81e5cb9}},
{{0x4f4a8c50,0xb1c864c6,0x2a9fd4bc,0xde88fb8c,0xe2788c03}}, {{0xa77c557f,0x4fc228e3,0x745f6633,0xc069e64f,0xb03ca3b8}},
{{0xff3de7ce,0x29771830,0x060821ad,0x0c42fc23,0xb3df027e}}, {{0x92428642,0x564130ae,0x163c0074,0xeb6894f3,0xf6e1bd1e}},
{{0xa6f7f012,0xce258897,0x100a05fa,0x19165cb3,0xf3cbd516}}, {{0xe999e15d,0x39010d7d,0x0dd3333e,0xcabe5404,0x752228c3}},
{{0x821e96c4,0xafbb6ce7,0x0df95e55,0x62f848a7,0x3c3d3b71}}, {{0x50a15584,0x6b332f40,0xfac4c0d9,0x4c1db869,0xcab1b323}},
{{0xb08caa07,0xdc32d670,0x37738815,0x9fecf660,0x4928a40d}}, {{0x38d7d1bf,0x2188a00a,0xf1c3b4d2,0x479fecd9,0xaa4503d7}},
{{0x1ccda95d,0xe1879333,0x6c1caf31,0x98b393c0,0xd3d49eaf}}, {{0x5c5a8fd3,0xcedf930a,0x0ca6cfe6,0x6b11c465,0xe0e56663}},
{{0x0172b55b,0xbe7633bf,0x3199806b,0x15226864,0x272bc2b1}}, {{0xda4961c2,0x40fa24ef,0x008795df,0xc77a8df7,0x60c458a1}},
{{0x05e65314,0xeb6d82e9,0x458f16aa,0xf30d1393,0x35ab5cba}}, {{0xe13165b5,0x1ec1b025,0xa82882e2,0xc9299ab6,0x254730b3}},
{{0x593682ca,0x1c119924,0xd034ae1f,0x3114f342,0x1d2bf8f3}}, {{0xcd376f8d,0xc26455ad,0x130bd39d,0x2ddd7483,0xa49c58bc}},
{{0x399b4f02,0x3d372ad4,0xdbbd808a,0xfcd8ae36,0x5887441f}}, {{0x83724dc5,0xcd04cce1,0xf15b2e34,0x7d955f27,0x382c3208}},
{{0xb1827582,0x7df6ec3e,0xe7118220,0xf1b181a5,0xf2f33b25}}, {{0xb5e98e10,0x6fae164a,0xffc1ca47,0x6e047b7d,0x36433209}},
{{0xeaa3da2d,0x6ff8d8e3,0xb14946ed,0xb296616e,0xf8c29a29}}, {{0x51145b66,0x5adf4b06,0x23047423,0x3d5a59bc,0xa73ca91d}},
{{0x82135510,0x4ceb3761,0x9c5b83a5,0x89cf273b,0xac432b6e}}, {{0xa5dad4a7,0x67a3bb60,0x6373303b,0xadeef39a,0x32bb54de}},
{{0x5dd672c7,0x4bedeca0,0x92f08055,0x249e3911,0x0213374d}}, {{0x795d6590,0xddae4e26,0x217158f9,0x37527006,0x06f0b842}},
{{0xa5878fca,0x9bc3a6ad,0xa991b932,0x9c55c081,0x8d7f2b14}}, {{0x365a037e,0xc152953c,0xc92947df,0x142869bf,0x17aa8cf9}},
{{0x116e5ab4,0x7c3a78d0,0x0be2b91d,0xb2303404,0x829fba4b}}, {{0x2c27ccd9,0x64be5598,0x2058650d,0x22e126e7,0xa7d43133}},
{{0xe423e09d,0xf0a4a8a0,0xade23241,0x24ba9c56,0xc355bfaa}}, {{0x5bf58c42,0xc4230b98,0xa00d9a57,0x897c1da0,0x5dab710b}},
{{0x7af7c6b1,0x996805e2,0xcc6444e1,0x47424675,0x818649b8}}, {{0xb765af6a,0xe828c294,0x98ad7d24,0x4aed3ad8,0xd413dbf4}},
{{0xfb96db60,0xaa0d6b88,0xb9a5c931,0xc76832ce,0x56fd2e3b}}, {{0x40a74f24,0xaca6c5cc,0x4110d9d9,0x1d463b3e,0xee54b9d3}},
{{0xa1238c58,0xe6439b0b,0x23e7e0fb,0x3b052c4e,0x83f734b6}}, {{0xb8d14596,0xc3db305c,0x308d5f3d,0x9ba3ec70,0x0c9d50d3}},
{{0x063515a8,0x627a9dcb,0xa796a286,0xa9d22856,0x1b6fc607}}, {{0x18d7ea20,0x5de525d1,0x6d88413f,0x78ac2f01,0xbcba7811}},
{{0x1c011330,0x81d3b23e,0xc10ca92c,0x8930e4df,0x03960d88}}, {{0xe90b9955,0xd5d5825d,0xd70d3508,0xe8827353,0x5d7c56a1}},
{{0x22238edc,0x2054b88f,0xc5118608,0x7b08beaf,0x565eaf7d}}, {{0x53e26eb7,0x9044147a,0x19430d72,0x51e358d7,0x48d1e6c7}},
{{0x46b240ae,0x3f033a73,0xc0b5dee0,0x7526c3f3,0x7def7a55}}, {{0xb8b28d11,0x827289e2,0x68712e1e,0x192ff04e,0x2c51b258}},
{{0x2f643d99,0x3acbb8ba,0x31f2b2e2,0xe99a3d1d,0x340e56a4}}, {{0x83004496,0x4a4221bd,0xdcd1b161,0xafa3a72c,0x7e8b30b8}},
{{0x0cd8c49a,0xdedd6558,0x798fd1ac,0x88e9aae4,0xfdacfedc}}, {{0xd99774c8,0x895b8ed0,0xd4171dcb,0xf542b1b7,0xdf1675b0}},
{{0x4425cc51,0x7be9bb65,0x9eac1d0b,0x28ebdb3c,0x0b817c43}}, {{0x1e0f5e88,0x77eaea19,0x9321a9cf,0xcc57ade1,0xc95d4434}},
{{0x0f95cb0a,0x3c7be968,0xe6762d8e,0xe3402334,0xb89e7442}}, {{0x321e09e5,0x264638f4,0x32f207a0,0x6a43935b,0x0e78ccc3}},
{{0x6beaaed6,0x41f9689f,0x723279f9,0xccb5e91b,0x13565bbd}}, {{0xdd58a9d5,0xb1c4420a,0x069dd482,0x7ba1520d,0x3d2300ac}},
{{0x7b389287,0xac189d80,0x635ad749,0x7837b2c8,0xb3f702f3}}, {{0x8ee00b10,0xcce09144,0xc399a857,0x6b420a95,0x7d643be4}},
{{0xd40a9214,0xb1b29eda,0x4e650a59,0xc24e5e1b,0x2f931569}}, {{0x58c0ddcc,0xb26978c9,0xffac2af6,0x71a09ce3,0xa6240510}},
{{0x296da932,0x68904d47,0xb6ed6f97,0x6eaa1e14,0xdd27df32}}, {{0x039bc805,0xf3332eae,0x06103f52,0x84ac8920,0xc51791ea}},
{{0x4bbaa6a3,0x5b9dc97b,0x51f03f95,0xf5d96f90,0xb6224c09}}, {{0x82f070d2,0xeaf869d9,0xfef36a35,0x38dd551b,0x02a20dd1}},
{{0x7a75f35b,0xcc0da520,0xfc31dfa4,0x046cafeb,0x869eeb00}}, {{0x85d251d4,0xa4296c46,0xa1f2b6ec,0x4581a720,0xe080672b}},
{{0xc995c8f5,0x986b61b0,0x756a6693,0xc18d19ec,0xf2352471}}, {{0x1714a363,0x6869d81c,0xa0b301ab,0x8f20fb0d,0x04378918}},
{{0x3d0c13e2,0xa5f04ad3,0xd2208578,0xa1732e8a,0xf0e0be55}}, {{0xd68d2433,0xd40f79c2,0x2de632dd,0x7badc4ff,0xbc65c898}},
{{0xf8feb1d4,0x4c9161e9,0xfab498cf,0x3887db22,0x61b4bcf5}}, {{0x28846408,0x5dc0c82a,0xdc48fb39,0xd2b90177,0x612b86f5}},
{{0x61a3b566,0xb0f6c53e,0x70980093,0x34d1d0bb,0xf052650a}}, {{0x793ec8f9,0xf9e4130c,0x11fdb95c,0x0a1929f1,0xc472aacd}},
{{0xf811ab60,0xbea92939,0x117a88ba,0xb0b3f48c,0x09288903}}, {{0x2be1c2ac,0xb4ad6453,0x1c53b396,0x75d9cceb,0xd727a9a0}},
{{0xebcc564e,0x8dcd6cd7,0x4016f748,0x75750909,0xc41b4436}}, {{0xec853beb,0xe2b4e9a0,0xabb5c29f,0x6652f03c,0x93573728}},
{{0xd4f382a3,0xa81c037b,0xa5aaa16d,0x1f84d89e,0x625095e3}}, {{0x56ead16c,0xfdb2eff4,0x06eb4df5,0x3caeccc2,0x08777e47}},
{{0xa1147733,0xb19effe7,0x2210a50e,0xe5003743,0x8840419a}}, {{0xc18d67a6,0x2945c459,0x4cb72860,0xc7502813,0x606d7e91}},
{{0xfb1cfb74,0x482b56b2,0x20286744,0xa593a1cf,0x533e7fbe}}, {{0x18abc13f,0xf93214b2,0xa9ec32d5,0xc1d6c058,0x68d4e910}},
{{0x4fa95d3f,0x1ece3fd9,0x6da0afc2,0x610e6416,0xbc85be9b}}, {{0x847f7572,0x36e63dff,0x694d43ed,0x33650533,0x107f1917}},
{{0x192d69b7,0x2b461a7b,0x48c1ff4b,0xf0259f4e,0x4098e3f5}}, {{0x5d3440e8,0x4973594c,0x7339522a,0xee8213f9,0x2e886d61}},
{{0x7717ae13,0xdd4fc375,0x6c694a2d,0x6264b06a,0x737bc2e3}}, {{0x042b76dd,0x2f1fa7dd,0x9c019c22,0xc90e844c,0xd59b3e4b}},
{{0x7728a4ac,0xd4ad157e,0x846f889a,0xfb0afc17,0x1a22a891}}, {{0xc1a2d10d,0x7da54fb0,0xa45e96b7,0x1f094330,0x4e77f7f1}},
{{0x0b4c2cff,0xd951f86f,0x5f1c1fbd,0xbd2cc640,0xa8bfc041}}, {{0x1c70de1e,0x8f8f93f9,0xadd37dd2,0x3a1e63a6,0xe549ec69}},
{{0xc1894b98,0x6fc48971,0x2586e343,0x4efef4bb,0x65fa626f}}, {{0x31e96ac6,0xc28eef87,0xc575d79d,0xee514cf5,0x37704fde}},
{{0x1d862256,0x1893d8e0,0xa06e7dbb,0x79a07878,0xfcf4b58b}}, {{0x7e19c70f,0x81f6f446,0xde695a24,0x263dfee5,0x26c21dfa}},
{{0xee5d2ec5,0x40d74d72,0x3ce2f0d3,0x55d0e0bf,0xcae7a0ea}}, {{0x7c0dc463,0x403e9cc1,0xcf56526a,0xd2afbf2f,0xf8e0af9b}},
{{0xa611849c,0x77a9662d,0xf347fda9,0xeeba7175,0x5cdf3ac3}}, {{0xb1062baa,0x225e869e,0xac456fbb,0xf72d76b6,0x0f28e313}},
{{0x042662d8,0xdcba3ca5,0xf838041c,0xea108cb7,0x19b8f2c4}}, {{0xa3137c2e,0xb5ff108b,0x8ad46012,0x6c01bdd6,0x7a009b40}},
{{0xbfe941d6,0xc1db7fb6,0x4e588b77,0xd0d7bb50,0x568c50d1}}, {{0x0d92177b,0x82053d3b,0x2f7a7ce7,0xe2b368a4,0xf5805faf}},
{{0x97152093,0x97872919,0x961a35da,0x883402d5,0x20a52a0e}}, {{0x8386e82b,0xdcd2d89b,0x3cdc92e1,0x55b5eba9,0x69101dc2}},
{{0x80b1e789,0xd0665830,0xc83bef03,0xfb0d9510,0xae4149ad}}, {{0x0bc4d8a2,0x2771b8a5,0x0c285825,0xab4fdcfd,0x236b6bff}},
{{0x1fec5d81,0x243e4ca0,0xdf86817d,0x2f1755b3,0x97bd7083}}, {{0x423c271a,0x8cd64008,0xe3518391,0x37898d25,0xa76f1ffd}},
{{0x75e00c9d,0x63a1fbe1,0x68fc10b1,0x2dc0b63e,0x948954b0}}, {{0x2090102a,0xa1ee5cf5,0xd60306af,0x40080954,0x294c7e53}},
{{0x08da6bf5,0x996e552c,0x085869bc,0xd21cf108,0xb09fe80a}}, {{0x0ff2e560,0xac373bdc,0x52f5ab36,0x7d8a1f37,0xa401403f}},
{{0xf04bf269,0x15b37320,0xf923fee6,0x1d9afdc1,0xcc40b07f}}, {{0xdf1be220,0x155348da,0x8caf67d0,0x7ba8ec0e,0xd2ebb2c8}},
{{0xb0119037,0x40930034,0x471d9367,0x9a22d143,0xd8066ae8}}, {{0x92a9e8c0,0xb14cd503,0x6bf211ac,0x7a30800f,0x88b2967b}},
{{0x4cb29626,0x34fc30fc,0xb22b976d,0x5793c11c,0xe2e0f62c}}, {{0x5722fa67,0xb7c9cc4b,0x1b4ad0b0,0x4a3a6042,0xc354055e}},
{{0x4f0f0a56,0x59e576ef,0x3fbfb8f1,0xda928b88,0x0893dda5}}, {{0xd4add0bc,0x1d86784e,0x28e79ac0,0xe4cf7d0c,0x39882e12}},
{{0xc542799c,0x5de1de5a,0x67950001,0x14ad40bf,0xc618bf1c}}, {{0xcad904d4,0x6b9fd357,0xe17cd318,0xa2619185,0x675fe44e}},
{{0x01514d8f,0x74fedb01,0x1ec8ecc6,0xd4c2d8be,0x290fea06}}, {{0x3cd8db91,0xf13cbd3e,0xac362328,0x2f310559,0x50eb4dcc}},
{{0x0f48231d,0xe1bc1eb7,0xbd5da62c,0x2228f2c0,0x44429b6b}}, {{0x0a4b3f34,0xb4867287,0xf1a54180,0x1ae2dc1b,0xab54111b}},
{{0x1566f1e3,0x1709af42,0x8091fe37,0x9d5048ea,0x446abac6}}, {{0x933244ec,0xb87f1a5e,0x5d60f47e,0x903323e0,0xa142e441}},
{{0xf3b72b16,0x3c9a84f5,0x6b9980cb,0x7b7d68a1,0x11af0d96}}, {{0xd04dcf5b,0x52c52e9a,0x0c0a8036,0x5a235520,0x083a6dad}},
{{0x565e4938,0x372dd176,0x41021eb6,0x40d53da0,0x0465408c}}, {{0x9e51c4a7,0x9f96b898,0x6ccc73f3,0xc9d2cdc6,0x54e59b2b}},
{{0xdcdff52d,0x576e5d6e,0x6941794e,0x6a1272e1,0x3e49aa52}}, {{0xaa33f717,0x8426c1bf,0xd5939187,0x0c86bb68,0xc718112c}},
{{0x6d851b88,0xea6325f6,0x103562b6,0xffbe6e2d,0xf007430a}}, {{0x269387b9,0x661e00b6,0xc678fc19,0xe43fec35,0x8d1be744}},
{{0x56897ce2,0x40da36ad,0xa305d874,0xe3be5418,0xbaee4e79}}, {{0x8edc4768,0x14930eea,0xc9ca0d98,0xf0faedf5,0x520d983d}},
{{0x3c203377,0x8bf800ad,0xd2b244b2,0xef0b1104,0x6db0f00d}}, {{0xfd229187,0xc2914d5a,0x4ac4c91a,0xfda320c9,0x693714a7}},
{{0x6b96dd64,0x32e7b059,0xa4ef2c43,0xabd0e868,0xad789125}}, {{0xbaa24db0,0x3c6d846d,0x5d8cb2a3,0x66f319cc,0x8306e0a5}},
{{0xf2a25266,0x73a52a43,0xfd90c640,0xdd5db05d,0xbf538d81}}, {{0x9b3be986,0x611ff861,0x6f0ecf1c,0x18809ac1,0x9a94170f}},
{{0xb6963cc4,0x4fbfbad8,0x368c78ad,0x02833dda,0x4f1aef46}}, {{0xdf9fcc72,0x9f4154f4,0x261d4f1b,0xf857d155,0x9f02fa2c}},
{{0xbd55a8c6,0x79022505,0x0da89619,0x82a717dc,0xb6258f5c}}, {{0x9746c6cc,0xd399bd14,0x0729e846,0x215a12df,0xbc6515d5}},
{{0xb7ecfc84,0xbfbc9820,0x67d98d99,0xb3a7441e,0xec29abcb}}, {{0x12c7996e,0xb7c907c0,0xe174cdfb,0xb5a3ced0,0x6b7241e1}},
{{0x85b06fd0,0xec6d686c,0x283bfba6,0x3a6242ba,0x82720f70}}, {{0xc3a50ce6,0xacb053c5,0xf3d92c2f,0xf2ae3858,0x6cd49144}},
{{0x15c224f2,0x752d991b,0x9e651fec,0x507a482d,0xb018ef88}}, {{0x825eead1,0xa8f654fd,0xaab76d7d,0x6f9ee616,0x99b6c57c}},
{{0x6a910696,0x5fd9dfcd,0xc8ad98e0,0xe1c98938,0x7fac4720}}, {{0x9bc9fea2,0x69fe7f3d,0x07ba18c5,0xd1afe5a3,0xf6d0c1f6}},
{{0x3ffff2f7,0x27a110e2,0xb7f3cba8,0x85dda739,0x6f2e454b}}, {{0xb1d998ca,0x5a59fc32,0xb16564dc,0xecd68e88,0x7f3fcb02}},
{{0x4b4a52f9,0xd6abb77f,0xe0f2b2e8,0x0eb895b7,0x9a267d81}}, {{0xccc46fe7,0x10f49715,0xe62b89f9,0x4d11ef2b,0x3c67bd72}},
{{0x9ade528a,0x6da1116a,0xd797ed1b,0x4bc3c08e,0xba76d10c}}, {{0x83d90f6d,0x88f0fffd,0xd9dd2087,0xad82b1f6,0x8b54749a}},
{{0x7cdf9a7c,0x08cc835a,0x9840741f,0xc2e50498,0x09afa36d}}, {{0xd314cf07,0xcb3e5943,0xe782d790,0xcf26aefd,0x8dc13025}},
{{0x2c3b9fbf,0x65bd5816,0x24e5d5a4,0xc55da56c,0x294f757a}}, {{0xa6d15de4,0x864a7d9e,0xa0e2d885,0x52f63e78,0x6195e736}},
{{0x91836ca2,0xbbe71f66,0x02c9507d,0xd7af463c,0x7f7f0b09}}, {{0xcf366b2d,0xc0c7a00c,0x3b8c089a,0x3e7fabfd,0x88344d8b}},
{{0xfcaf2aeb,0x536579ea,0xf8704f4a,0xb7ee3125,0x47fe013c}}, {{0x0a24b3a4,0xf27db9b8,0xa4452fa0,0x80ad8e8e,0x64f04751}},
{{0xf184c434,0x62e570c2,0xd4c5c4fd,0x8e8892b5,0x34a596b0}}, {{0x5f3528ef,0x68e5fdcc,0xaf9d5a4e,0x2a917eee,0xe3557121}},
{{0x13778e95,0x93c4617f,0x26e51387,0x92131deb,0x8fbe653f}}, {{0xdfcc5588,0xf83debfb,0x54fc780c,0xdf3f4e0f,0x7fd57986}},
{{0x31523da3,0x3f1edf3c,0x16b8e2ad,0xd97ad051,0xc8e0a6ea}}, {{0x97f3ceba,0x6514f19e,0x503bba09,0x61e308bf,0xb1891e05}},
{{0xaf97b75c,0x48dc666b,0xd5d71499,0xba8f2a3b,0xa04a2ddf}}, {{0x32d35571,0x1c15dcb1,0x211d25e7,0x7d6a3fb2,0x502d41a0}},
{{0x8d7eea0a,0x7a665400,0x087248b8,0xd42c39ba,0x305e6114}}, {{0x45153f2f,0x627d225b,0xceab7341,0x850cc4d6,0x09d74e31}},
{{0xdaa447bd,0x88fcd4c0,0x7550f08b,0x01887097,0x2ebddb9b}}, {{0x4f2febb4,0x88e8d589,0x2ee10e28,0xaf2cdada,0xd79d8d1a}},
{{0x9e060908,0xa2fadc92,0xd599170b,0xce553d46,0xb38877b1}}, {{0xe4e57a24,0xf02e1b1f,0xcbfd9223,0x02f169c7,0x33b2e234}},
{{0x687ea128,0x5ee222b2,0x847c69e1,0x23610425,0xe3cce998}}, {{0x86b9d10c,0x4733adbc,0x0350c19f,0x577b883f,0x8d0fed52}},
{{0xb04eb500,0x84ca6d72,0xe647d125,0x76f07490,0x2f0cb3c7}}, {{0x26eb6c51,0xe2312369,0x8f2e5905,0x3ff9a159,0x1cd4bb29}},
{{0xf9b5036c,0x398ec146,0xc13a2936,0xa09e8aef,0x73dce4b3}}, {{0x2a0b2619,0x0680a85b,0x61b1c117,0xfedcc23e,0x263e1be5}},
{{0x5157dac7,0xbf7e26cd,0xaef9dc6d,0x43be169a,0x525ca9de}}, {{0x541faed9,0x694ca290,0xd096dcc7,0x441ea788,0x08203533}},
{{0xc770d74e,0x4f0fa39f,0xdb9c10b3,0x8cbadea2,0xf09cede9}}, {{0xe11613b9,0xe9de03ee,0xc324abd1,0x076a8a26,0x87561c88}},
{{0xf1f9d6e3,0xd04e1a04,0x32d8e217,0xccd38aaf,0xb740f9f9}}, {{0xe14ae983,0x3d3c855b,0x091b4738,0x50bcb628,0x570eb040}},
{{0xb2eac2e9,0x93caaf9f,0x5f163875,0x5f997d0d,0xbd6e764c}}, {{0xce2da7c2,0x0a972c48,0xf0571ac3,0x301227a9,0x664d1637}},
{{0x657833c5,0xb4c78342,0x36530495,0xe98f4ee1,0x82680a48}}, {{0xc9944a51,0x20d35fd8,0xfaab08e0,0x16a85872,0x415c1a95}},
{{0x19441cd3,0x7211869d,0x108786c5,0xdfcdb79c,0xb1cbe014}}, {{0x2c8b10b2,0x0b411571,0x3153c1e5,0x86fb93e5,0x58827cac}},
{{0xb9ab878f,0x99f985cd,0x205e6b94,0xa9aa2eea,0x357a8c86}}, {{0xc7792439,0xc3373ef5,0x785159c0,0xd646d5fc,0xdf52f109}},
{{0xbf3ae74c,0xa09e7e29,0x0c90c07f,0x19e22323,0x7913465b}}, {{0x397fda9a,0xaf4f5a73,0x22fd41b8,0x493edd26,0xe4c64760}},
{{0xb4201a73,0xd31b65d9,0x0d87d0db,0xbb1dc801,0xb0e9ef9b}}, {{0xb3207723,0x433de51d,0x5ef9afe7,0x1b43293e,0x68b02add}},
{{0x932ae0f5,0x584c92b9,0x39cb57a0,0x65e6ae0d,0xf1acd276}}, {{0x9de1a4a4,0x39deb4f5,0xf5692537,0x23144fc7,0x2c053272}},
{{0x68eba54f,0x699a9c9d,0x54b87999,0x01c38755,0x98dd3e53}}, {{0x9b819d2c,0x9a88fa94,0x83418e97,0x93809461,0x0e26f613}},
{{0x531e9201,0x07b65273,0xbd0c8080,0xb506c321,0xc953e1d7}}, {{0xbc503c1f,0x431c13d3,0x953ac1da,0xebf56df6,0x25413a8b}},
{{0x3896bc1b,0xdd19f80c,0xbf09fb7a,0x61fbbd77,0x66ae864c}}, {{0x51b36144,0xf6b2741f,0x58bfc922,0x7493f5b4,0x94ea700e}},
{{0x8c3ed45e,0x3c0b5584,0xaa6b2394,0x930864ff,0xd5f3857d}}, {{0xbf76d2f0,0xf928ad92,0xec403f14,0xed746045,0xc5456578}},
{{0x91425a8c,0x6e2447dd,0xa80ec615,0xa78ef9f1,0x70f5a7e2}}, {{0x52e15592,0x785bb580,0x6a119f3e,0xd689c15e,0x9d5aea23}},
{{0x1ae5521c,0xf99cb943,0x27751388,0x177809a8,0x0dd44596}}, {{0x566dc6e4,0x08901adb,0x43589719,0x93a8d673,0xe86e23a2}},
{{0x47894f1e,0xb2a88d27,0xdae7c56b,0xf91acf4a,0x72c15d83}}, {{0x06c7f2a2,0x652aade6,0xd67bbf96,0xfc60b928,0x3cb7fff5}},
{{0xe22f505e,0x15e868c1,0xb199d3f3,0x1bd714fb,0x90d7883c}}, {{0x27d34776,0x4f203848,0xdddd4950,0xdc784004,0xbf53f628}},
{{0x5bbf8c09,0x1c61cec7,0x353157c0,0x53fa6bc9,0xe47d3834}}, {{0xa5d38be7,0x632663e5,0xf3f1df96,0x98a1d4b8,0x05c26fdc}},
{{0x16c520a1,0x46411bd4,0x2b2516b0,0x5a60332a,0x7ca1d22d}}, {{0x4d94745c,0xf2e3b88e,0xbda5251a,0xd4fe9264,0x0658b522}},
{{0x8d98fb06,0xbd3a3890,0x7415508f,0x076747b1,0xbfc12934}}, {{0xc0a2cb47,0x40869a82,0x9e93c2d8,0xb811e526,0x70c50cae}},
{{0x9a68296b,0x36ff9b2c,0x818871c6,0xd3b27664,0xf442002c}}, {{0xd34baf8b,0x59726fd1,0x9188d212,0x66b287fb,0x8c78fd9c}},
{{0xea46de4a,0x0f09ccfb,0xc30cac5f,0x8337922a,0x99744aee}}, {{0x291ab401,0x13cb0f7a,0xf66acedc,0xdf0c3c4f,0x9f460932}},
{{0x3e9058c1,0x71da9705,0xe2cb1f2b,0x73456536,0xbd6501b6}}, {{0x990ffc6e,0xbfdd1b5d,0xc83e520b,0xe972936a,0xac79abb9}},
{{0xdcb155ec,0x4b5b5d45,0x2222715a,0xbe2235fa,0xe4bff931}}, {{0xb1321eb5,0xb06d01a2,0x51532012,0x8fb59962,0x141d3b0b}},
{{0x150bee4d,0x0a61ef33,0x0a41a5b7,0x775a13eb,0x7a962ead}}, {{0xcf7f11cb,0xad15bd20,0x8372f3c1,0xb4269d32,0xa48aa819}},
{{0x1aae3b61,0xf8fcce1a,0xf6ae1a8d,0x1665c847,0x64f810e2}}, {{0x3257dfe1,0xd8a3d601,0x3a58c735,0x845f36e4,0x0112c611}},
{{0x4401b7f5,0xcf563d0e,0x6f30ef08,0x20816d32,0x9858474e}}, {{0x734ad464,0xefbfcd4d,0x2500e2dd,0x4d7f98e2,0xeed58906}},
{{0xc85f44ea,0x6fd3a343,0xa67e2d57,0x55b21b74,0x094760a3}}, {{0x469fe933,0xc29c7777,0x81817897,0x91617dc6,0x09dc30ab}},
{{0x7c55b733,0xe41b8a39,0x5d686b89,0xcd14207e,0x216e723a}}, {{0x90cdeaea,0xe1d76675,0x5268bf34,0x6c0489ed,0x5a280fac}},
{{0xe82884ca,0x51c67537,0xceac05eb,0xe72a12ac,0xda5a9615}}, {{0xa0ffe9a4,0xf57be00e,0xe706880c,0x191211ef,0xee5664fb}},
{{0x174e01e6,0xd04a8977,0xbee22bc7,0x8ce7a8c9,0x7d06e89a}}, {{0x569036dc,0x4ab5d35b,0x6e39b047,0x7e447b49,0xbdedf51f}},
{{0xcea0f63e,0xcf9ffc90,0x8685903f,0xaf8d3361,0x46dcaeaa}}, {{0xac56b3dd,0xcf532e4f,0xcea8b863,0x8ddfa738,0xbca564d2}},
{{0xacfb6334,0x91af9355,0x9ce31d64,0x1c8a1b60,0x8bbc5584}}, {{0xbf69050a,0x2bae3698,0xd911a40f,0x8d802ade,0x47343a31}},
{{0xffa5ed8c,0x058d2356,0x4e925bb5,0xc3ed6a66,0x0ed20881}}, {{0xb8eea480,0xf891defa,0x2fda0bac,0xb36a84ee,0x9ccfb90d}},
{{0x8728d919,0x9cd18d9f,0x14fba594,0x9851f9ce,0x6b06caa1}}, {{0xfce89b3d,0x2f4027a3,0x192320ce,0x4b971a29,0xef32563d}},
{{0x46b01cfc,0xed9a84bd,0x34f05382,0xf4caf40a,0x4bc82609}}, {{0xd524e5ba,0xa92a9657,0x71e6a063,0x31351d9b,0x43e7b9c7}},
{{0x0687fbf6,0x01f3e7e8,0xb7796320,0x40ee584e,0x8e0fd11d}}, {{0x13786a55,0x62563b78,0x9b7553ed,0xec8581c5,0x3ffbb428}},
{{0x2b218e41,0x33ab57bb,0x24612a4d,0x14ae9802,0xc9d126b2}}, {{0x9a3385b8,0xc540c30a,0xb241d1e0,0x00626569,0x6b355fe9}},
{{0xe129d45d,0xac3e698b,0xd61f79fd,0x7a72a28b,0x7f4942be}}, {{0x050eaa91,0xa94e26a7,0xff9f5d73,0x2b79af77,0x8757f842}},
{{0x612501bb,0xae7b767d,0xaa66c165,0x09bfaf8e,0x3e55c16d}}, {{0xfe5927e1,0xb6dec04b,0x3ee52923,0x0338a81f,0x029d8892}},
{{0x81756d99,0x1e3ceb25,0x861dbffa,0xe5c81156,0x01e71d79}}, {{0xef3371bb,0xba206287,0x4588488e,0x855d8620,0xde3b16ac}},
{{0x874e26a7,0x33bc5a47,0xad95cba5,0x67651c39,0xf1f07dca}}, {{0xbd625145,0xcf35186e,0xac2637c4,0x5661bfc1,0x030d4c89}},
{{0xe533f116,0xbfc30d63,0x34918c54,0x512ece55,0xcc89ca06}}, {{0xb10caaae,0x2cf10a07,0x4ba5130a,0x1ee817e9,0x22a7e15a}},
{{0xa1f4b517,0x19953ca0,0x316431e9,0xe944c061,0x4419a867}}, {{0x988a1ae9,0xe9a83c97,0x2e5bfdc7,0xbe8c0925,0x35f054a4}},
{{0x6d000801,0xa5d450d2,0x5f05b138,0x4182c6ae,0xccf47443}}, {{0xa03af944,0x07019c12,0x29c1ed1c,0x1679e927,0x55b433af}},
{{0xb5ed0732,0x30e7a573,0x5c056714,0x2304f8fa,0xebc584e1}}, {{0x85477edc,0x817b4ca6,0x1dfcf5fa,0xc1797810,0x361978df}},
{{0xbc48346c,0x4fa5acea,0x6e2c14d0,0xd59531fa,0x3c2f8bc7}}, {{0xdbab58cc,0x93ad227f,0x67aa8064,0x6a518736,0x9d57d422}},
{{0xe03da374,0x799a0144,0xf3bf9205,0x68c3ec21,0x6a726e0c}}, {{0x2e8c99d3,0x8bc0c09f,0x6cdc460e,0xa0a1053a,0x5834d904}},
{{0x04e08482,0x2ae6eca6,0x5c65bc19,0x2a5b3cae,0x62d3fe44}}, {{0x84a989ba,0x5b73ac01,0x8b6dab9f,0x8bb5e1e7,0x869d3bc6}},
{{0x1785b389,0x73f1fd00,0x369ceae0,0xdc47f6dd,0x906d9421}}, {{0xa6e12ae9,0x553e27ad,0x3f708a2f,0x015bcaf0,0xad85b663}},
{{0x306ca8b4,0x4877e978,0xd6b23194,0xb0bc12ac,0xb10f1b75}}, {{0xbff5d1a4,0xbe57b5e4,0xc68bcf86,0x21a6f8c5,0x1ae5aaaa}},
{{0x3e7fda67,0x712f9ebc,0x1139145f,0x6404eb62,0xe085cd2b}}, {{0x648b509a,0x7cee9eff,0xe957e61e,0x90f0366e,0x806bc476}},
{{0x1821d867,0x821075ab,0x39ce639e,0x41bc63db,0xbc7be16d}}, {{0xb84f475c,0xacb322d4,0xe808a035,0x3ed918ca,0xf83a9781}},
{{0x4b324c2e,0x2bdcc5a0,0x53eb4240,0xcac4fbc1,0x13e529e7}}, {{0xe1683e38,0xa2339994,0x7308a647,0xc7c3f0b1,0x4a3dcd33}},
{{0x4551732f,0x37b313bf,0x126ac783,0xde52f9d4,0xfe5c05fc}}, {{0x5fe4b704,0xd77445c3,0xb80eeb3c,0x6720fc6d,0x7da33f71}},
{{0x0b1fe6c5,0xadc2b9d5,0x1813eea0,0xc29b9305,0xa9193d46}}, {{0xb8206a1f,0xb2cb9e02,0x85f8bd1b,0xa51dc04f,0x94089d0c}},
{{0xb10b7a6c,0x760e6fe1,0xaa23ab3a,0x47cd3a1b,0x4238f23d}}, {{0xea0715d2,0x435bf5e0,0x8b125b82,0x2bf15174,0x451636c0}},
{{0x73652440,0x2cf4c80e,0xbdf7e232,0xdfc7064f,0x70c94448}}, {{0x54fcb375,0x96e0eaf8,0xfe191b94,0x5be4d6bd,0xee4b5f94}},
{{0x21612c6f,0xe58ec97c,0x48bb96f3,0xe8884cfb,0xaff72536}}, {{0xeb575ffb,0x26db5687,0x0de7ed3f,0xdec00e3b,0x8c9fbbe7}},
{{0x938bc0f2,0x33eebb82,0xeeed5895,0x72006828,0x29b84b38}}, {{0xca206f64,0x943ba9f9,0x08c5c859,0x11cc51cd,0xa7c7c3d4}},
{{0xde855148,0x2013907a,0x21d4cbcc,0x77de7f7e,0xdc077e6a}}, {{0x27786b0d,0x55a8b8bb,0xad73d087,0x548172a6,0xb8dcb607}},
{{0xf481ae7a,0x18ef3590,0x1388d409,0x18778ab9,0xfa061ccd}}, {{0x9b1939d3,0x211afcfa,0xdc77ad0e,0x70e1b2ec,0x5a4efcf1}},
{{0xb5669ae9,0x34efbb3a,0x4d34596d,0x56a3a7af,0x29fb734e}}, {{0xf0157c6b,0x3b09ff9f,0xf22e0671,0xc156c93c,0xdb9ce5ee}},
{{0xe9deab73,0x443958b6,0x17424af1,0x49f79143,0x626d5235}}, {{0x33e8374e,0xbecd84b1,0x91f81e56,0x17f9800b,0xb051c0cb}},
{{0x6d0b3832,0xe6fc035d,0x79a760a3,0x1a31f361,0xbd744b63}}, {{0x147711c2,0x12bb9600,0x5c3157f5,0x02714da1,0xaa323291}},
{{0x36885827,0x1c2c0448,0x0a58ef64,0x64719660,0x70ff8dd4}}, {{0xa39a389b,0x385f600d,0x0962bd4d,0x6e05fa88,0x03a6539c}},
{{0xba95d51d,0x7dcb0478,0x8aa12825,0x47b86ce9,0x62174bee}}, {{0xbe292e50,0x6d5f0286,0x19029947,0x0c26c3aa,0x2c2b4d6d}},
{{0x9c6f858e,0xa223bbdf,0x98cd3a6c,0x53185ef6,0x14834a35}}, {{0xaef19fd0,0xc8fd55e6,0x2e547d60,0xf16c5b06,0xf242e532}},
{{0xeb40e13c,0xc8b998cd,0x211440dd,0x621ce4f8,0x4fc7d65e}}, {{0xedbc74ac,0x9333668e,0x5330ec7e,0x139bc173,0x8df22694}},
{{0x1e9372dd,0xe081adcc,0xf9650df2,0x0ad599e4,0x21aeba83}}, {{0xc5ce2914,0xc55786f6,0xbed4a19f,0x9f6621c5,0xb60b0d5b}},
{{0x81e94b95,0x02bd032f,0x4241ada2,0x7cf446d1,0x585759bb}}, {{0x5127008e,0x0f2a31e6,0x7198dec4,0x1bc2d5cb,0x57eb7354}},
{{0x2d04e6ba,0x6bb860d4,0x3040428b,0xa09cdaeb,0xd75ae79a}}, {{0x8c8da3b3,0xd0ddfbec,0xf53f6858,0x6486bd65,0x11e809e0}},
{{0x552ec26f,0x2663dad8,0x25bf8d5e,0x538f9e9b,0x804bfd4c}}, {{0xfb356dbe,0x525072f8,0xa236e1fd,0x27f82193,0xe817147a}},
{{0x83a93619,0xb69b4c73,0xf5a361ad,0x6189278d,0x8942d7ca}}, {{0x89f1f559,0x8999f391,0x6cc93425,0x10bdbf54,0x7e044a1c}},
{{0xe617b584,0x6be0019c,0x6994ee95,0x092259c6,0x91e262e4}}, {{0x5df41bc8,0x3db5e24f,0x4beff3d2,0xa7068f5e,0xbc419404}},
{{0x6c270863,0xb1097a34,0xe4c39ddf,0xeff6298a,0x062dc813}}, {{0xb70e2768,0xec9079ad,0x684bee4f,0xf80d6590,0x9cd691ef}},
{{0xaed86880,0x7cc53d77,0x2379080d,0x66b5ba47,0x271e9c90}}, {{0xb843e355,0x6e20a30b,0x62f3888d,0x84bf4df5,0x0c316427}},
{{0xad6e6ea9,0x1d0de264,0xfdd6446b,0x0790e421,0xceaa5cff}}, {{0xe607645a,0x160930d0,0xf60cf868,0x8baf5c57,0xe3bea1d5}},
{{0x355719bf,0xd01793dc,0xc3f2b69e,0x7572c12d,0x7ac78a56}}, {{0x2b961c53,0x4ad83b3e,0xb8a51839,0xc4e8181c,0x93d60ec4}},
{{0x978eb0bb,0xa37d6aa9,0xdd0d1677,0xb3962d6b,0xdd6f34a6}}, {{0xe7383a4d,0xddfbd543,0xb2053aa2,0x6421db13,0x4ec310af}},
{{0xc1f1d1e1,0x80b373c9,0xb13736a3,0x9d67096d,0x560ffffc}}, {{0x7bc34302,0x498c602e,0x38d5a6ac,0x3f0b4e26,0x45875674}},
{{0xbab38b8b,0xdb6da10d,0x9fed10e5,0x885d919d,0xa0c8bd8a}}, {{0x02d8b16d,0xf5f2491f,0x98374eba,0xeb2ce427,0x49c40868}},
{{0x83c54920,0x7d96921d,0x43f41c49,0x4fe71ea8,0xe9342c27}}, {{0xd6c881e2,0x01e9b072,0xe602c4dd,0x2a5a6fa5,0x8aee0530}},
{{0x7d3ba974,0x41522462,0x18ebc9d0,0xde976976,0xdb98e622}}, {{0x4a3d9404,0x45806eac,0x83a9e6e5,0x4a9e0bfc,0x9c3392c8}},
{{0xab750c90,0x454415ef,0xd94a347c,0xd23c81be,0x551c7096}}, {{0x3024c55f,0x9b3a9b08,0xcef11c55,0x3019557d,0x08303d6d}},
{{0xff017685,0xddd20d94,0x3debd92d,0x589ae133,0x816ea204}}, {{0xbc6d2665,0xc1fd8153,0xd43c38c9,0xd70344cc,0x279357c0}},
{{0x976cc1c1,0xac572c3a,0x8b7ece3a,0x414db964,0x538de0c2}}, {{0xf0733bc7,0x74ad1e87,0x5c5d8841,0xff64dee5,0x6b2e69a3}},
{{0x44137202,0x1b603f4e,0xb0cb06c9,0x7bf321df,0x8e71731a}}, {{0x685d57df,0xda26a2f1,0x5174006a,0xe55bf1f1,0x5f20a739}},
{{0x8e442879,0xb97579f7,0xfbe5fd40,0x1fdbd1b2,0xf71d9650}}, {{0x139f810a,0x145aa923,0xc42dbfc8,0x04ea96af,0x82811260}},
{{0xdc5e205d,0xd560ea96,0x08c12a4b,0x14c0a382,0x8a7c4819}}, {{0x81bd3638,0x79cea3fd,0x68213c4e,0x3d63a6a2,0x2f59fb9d}},
{{0x0a00be19,0x01ff121a,0x6c814ef5,0x90246377,0xea3fc630}}, {{0xfa52dff4,0x79aabcc0,0x9acb4b7d,0x70d29e3f,0xaed30e3d}},
{{0x263dc8b6,0x1c00d8d3,0xb820c85a,0xc8dcf74d,0xa941a1b8}}, {{0x88aced61,0x3925e5e8,0xc8af3caa,0xefa299b1,0xbc1538f8}},
{{0x2653e207,0xc5dcf157,0x7a9169ba,0x994a53eb,0x3f843d56}}, {{0x517f1fe5,0x810ea618,0x6620e504,0xd91984d6,0x4835d106}},
{{0x08269a98,0xa65096dd,0x8ccd0394,0x9d73e7d8,0x731934ee}}, {{0x2ff61c7e,0xd8c0c20d,0x9b3d6360,0xb2327fd5,0x88eb3b18}},
{{0xc9d61214,0x24ef3928,0xaf14e668,0x71c5b0fe,0x28939104}}, {{0x467e7a91,0x3c3670ac,0xdbc46c22,0xf9d4ef57,0xc6c08995}},
{{0xa8564477,0x1d6ad681,0xaecb3e82,0x60771210,0xbaf45b57}}, {{0x8451905e,0x6da61209,0x32ba89f0,0xd0cae023,0x45cbbd05}},
{{0x65cb7e25,0x4986d1e3,0x1e4fb073,0xbd4a91d8,0x71af32d6}}, {{0xdb450b4d,0xbaf26857,0x650120d4,0x07565a36,0x467b94e6}},
{{0x958163b9,0x92a4605a,0xb0df05b2,0x768ce148,0xbf08aba5}}, {{0x0ca89d6b,0x5445051e,0x5d41ced7,0x4b39b596,0xd0d8d9ff}},
{{0xdb0f2e76,0x1a4b001f,0xfd673cf3,0xa5283972,0xf9febc32}}, {{0x4741a72b,0x58ea41e5,0x89e20cf4,0x75e3ecbe,0xb5c6f1ea}},
{{0x7efb1683,0xedef6463,0xaa68ca15,0x68c19d20,0xc34fb3f3}}, {{0x2b0ca967,0xf25d1aba,0x4062850b,0x683d0590,0xabd1b043}},
{{0xc3051a0a,0x11a68894,0x0ec32c75,0xb9e1af76,0x45d20f13}}, {{0x0b9effdd,0xfcb98b63,0xfbfedb66,0xdd248758,0xa3317707}},
{{0xbd2198a4,0xc68fea4b,0x09de877e,0x2b15c9cf,0x7b2e8734}}, {{0x01be4007,0x8e9f8cef,0xe33d0e90,0xeac27e08,0x30b7d2c5}},
{{0x80d6a0e0,0xd0e1ee90,0x70fc8e71,0xf6503519,0xec76ff6f}}, {{0xf09ee047,0xe610a10d,0xe1ab74bd,0xadb2c88a,0xdad1d7ec}},
{{0x54f062f0,0xcf7989d8,0x443e496b,0x17d83e81,0xa2be8639}}, {{0xe004026b,0x403c5eb2,0x0dc085cc,0x6ffe24bf,0x4c02d151}},
{{0xeb38e415,0xe817bbe0,0xade44d64,0x8a077490,0x0a2d7b7b}}, {{0xc1b3ca8d,0x970ad914,0x05ee0c4c,0xdaf5644e,0x5d356cdd}},
{{0x487846b6,0x640ce2dc,0x26faa5d0,0xf5879f00,0x536d94ba}}, {{0x97a1004a,0xf50d9aa6,0x1139c251,0x1a8e5b74,0x23de40da}},
{{0x4fb1c0a0,0x4014a0e9,0x25161386,0x7c553ce5,0xadcb5fed}}, {{0xabf937c5,0x787f4be1,0x52039d52,0x4caf3bc7,0xb85848bb}},
{{0x6cb408db,0x56912973,0xebc71d0f,0x21fbfabc,0xf266d5dc}}, {{0x1db5c5d1,0x54722ffc,0x630b0d77,0x76436149,0x32881be2}},
{{0xbaf2fc9f,0x4e78d380,0xf46db94e,0x4129239b,0xb7fe05d2}}, {{0xfd30e9a9,0xfea3a99d,0xdb58af6c,0xeacd0031,0x3b1614a9}},
{{0x5458ef81,0x89b8b4da,0xb99672f5,0x08a488d7,0x8b5b0181}}, {{0x6d224461,0x8184a284,0x00a6b18d,0xf3edac50,0xf812bfe4}},
{{0x52a3e35a,0x54662ba4,0x0fc33b4c,0xbd3c20e5,0x18a9b9e0}}, {{0x1e35d789,0x055d1a27,0x6693b105,0x3de3e5c0,0x400d990f}},
{{0xa03285c2,0x45c70fd1,0xc6d71ac5,0xdaab0e46,0x99056c6e}}, {{0x468bd61a,0xa37e8573,0xa91a8cea,0x538079c9,0xaf635ce5}},
{{0xe24d8cc7,0x8ab53dba,0x377cd0e3,0x1172c8ab,0x39826bd9}}, {{0x30af474c,0x263e20a6,0xf87f0f8b,0xe490a3f6,0x9751d6b1}},
{{0x5d39a279,0x7cb6061b,0xa62c832e,0x2898b3b3,0x932e67fe}}, {{0x7817959d,0x8eec4d34,0x9898e955,0xf6e8154c,0x1b268b9b}},
{{0xf9eb4bfb,0x4f06de6e,0xf847a5ae,0xa6647929,0x0c144e21}}, {{0x727a5966,0x066e98fe,0xd1e3bd59,0xcd16a823,0xafaff6ab}},
{{0x267af43c,0x14dfd913,0x2dbb25b6,0x227b1a06,0x24402bc6}}, {{0xac63df96,0x4e3cf79b,0xe20e3c11,0x1a5771cf,0xc0e37c49}},
{{0x74122840,0xac325d00,0x4c8674dc,0xa859b395,0x5c4dc0cf}}, {{0xad66cdfe,0x7cfa6a50,0x8fca746a,0x7b18f04b,0x28eeb28f}},
{{0xcde792bd,0xe8c2046b,0xd5509b85,0x7708e726,0xbc8d77ef}}, {{0xf04aa60e,0xb46bc368,0x85a87dbf,0x118f02b1,0x11e2f35a}},
{{0xeab3cb04,0x5fe9fb2b,0x94f23d39,0x786471c3,0x090866c9}}, {{0xef049d6f,0xf7192531,0xabc5f1de,0x1ea75f09,0x3be64a78}},
{{0x342ccc5d,0x26ef7f6a,0xda97abac,0x0876600d,0x515a6454}}, {{0x9c82faf6,0x59e62ecf,0x54cbf578,0x753821bb,0x76b422be}},
{{0x0a3cbe15,0xcc82cabf,0x937ee2ba,0xcc91b5a0,0x0fda8567}}, {{0x666553b3,0x2ffe6301,0x072bc8c0,0xffff1925,0xbe268f7d}},
{{0x57f40500,0xd354293c,0x19cfe013,0xb55c83fe,0xc986ec35}}, {{0x89f8a126,0x725df7a2,0xb9de476b,0x9c8db26f,0x9c5278bf}},
{{0xf8646794,0x240a4fca,0x192248b4,0x0f205953,0x51d32d4d}}, {{0x37abb017,0x7735fb03,0x557fb7cd,0x520ea993,0x69e4a18d}},
{{0x39043f8e,0x962ef477,0xd19e2de9,0xfdd4630b,0x857e33e0}}, {{0x6a917388,0x4e28f82c,0x13c96730,0xe8fac85a,0x66a2df8d}},
{{0x569109f3,0xb8fd3026,0xd7915a1e,0x959bd51c,0x31bf2979}}, {{0xcaf677e2,0xe2211ef2,0xff5a5ffa,0x656c0409,0xbb849204}},
{{0x2f7b5756,0x0e869699,0x4b78f4a3,0x941c3dd3,0x8c5e56db}}, {{0x33899b46,0x356dd4dd,0x17652e4c,0xde4c1b50,0x946dcb05}},
{{0xc5d50028,0x3d63621f,0x85d94b30,0x798ca10d,0x6374c7fd}}, {{0xf962f464,0xdd45b663,0xeb1455bd,0x25b570a6,0xb1c3e207}},
{{0x6979baa9,0xb09e2aa6,0x0e7e853a,0x6ea8be6a,0x7ba3d787}}, {{0x66cb0b17,0x90607bb9,0x45509f9e,0x44bdbb7b,0x7c9208f7}},
{{0xbe9d5b22,0xfb003bef,0xf06ab9ec,0x55e7b8cb,0xff1d60c5}}, {{0x3ea4a4b8,0xad3bb144,0xc269c235,0xf77c9a09,0x7718e7f2}},
{{0x40bd8430,0x37e9fde4,0x2b2e6f73,0x5f11b103,0x5883fdf2}}, {{0xadf72fcc,0xb495f448,0xe20a6658,0xec2ac9e0,0xde29f322}},
{{0xf34ca361,0x39e4e34f,0xf8fb2244,0x79f28684,0x114196d6}}, {{0xc83c8e40,0x9fb2f16f,0xf95170a2,0x401ffac4,0x6b70bfeb}},
{{0x53140fdd,0x0dfb37a9,0x88772b05,0x20be07e3,0x128c07bd}}, {{0xf56dad2e,0x3cc32232,0x2acbc5bc,0x453cdcfe,0xe6f9a76e}},
{{0x5df0aeb5,0x9f52cccd,0x0e8b1551,0x06935a9c,0x648b1463}}, {{0x7a553a33,0x5164a064,0xeddd69cb,0xb18a4d03,0x48c913f5}},
{{0xa4477650,0x644e661b,0xaf7ad33c,0x4b770409,0x7ae128ce}}, {{0x33325753,0x60eee352,0x23498bad,0x779fa050,0x6743b87b}},
{{0x1e72e926,0x829ca1d2,0x084c2bd7,0xcea065e7,0xd2b401bf}}, {{0x79ad993c,0xb3691a05,0x924f297b,0xd5d37801,0xe9c7176a}},
{{0x6e6ad7ff,0xfd8ddf83,0x53041d6c,0xf3cb6168,0x7f9e0de5}}, {{0xf3a7bb34,0x43900c63,0xe0f95bba,0x5a922541,0xdaf9a6b5}},
{{0x14f052d3,0xc6cde6a4,0xd3f2ce6a,0xf5018b94,0x3a1274f6}}, {{0x198614a4,0x615221bf,0x40733d66,0x926c7b0e,0xd81a26cd}},
{{0x14e8d51b,0x747396ee,0x4749431b,0xb487dba1,0xe1f2dd28}}, {{0x5933049c,0xdc126d64,0x3b8d73c8,0x887b91d4,0xdf964cae}},
{{0x0b97fcd4,0xd9a6c1c6,0x705a959a,0x0cc8d909,0xe38aca23}}, {{0x1436f973,0x2a024dde,0xc3e3a54d,0xeb547235,0xedc8f8c8}},
{{0xd3167849,0x95f7674e,0x4e37b56e,0xc7f37c50,0xec9e8541}}, {{0xd5c4345e,0x0d93a519,0xab2d88d4,0xa2352f44,0x61051213}},
{{0xd1af179f,0x2a43bcc0,0x3fee5c11,0x86d1da05,0x780ed7f1}}, {{0xd19a6583,0xf0e7669b,0x0254c1d7,0x33b46e59,0x40a025bc}},
{{0x12e3c5cc,0xf7467624,0x8fbb5a44,0x9f40a956,0x7f1dd337}}, {{0xc1e492db,0x639a48ba,0xab680912,0xf8cf7522,0x515883f8}},
{{0xfc3ba0ec,0xc4c8c3cb,0xa48dbad8,0x0b0b5fc3,0x824c885b}}, {{0x46e0e21b,0x1cbecbb8,0xab871966,0x21edbab5,0xde2aa493}},
{{0x94c1e5d4,0x7b22eff0,0x3391b8d6,0x852ab536,0x3f95ccdd}}, {{0x0a41faeb,0xa7cfa50d,0x6084abbc,0x41e030ef,0x7d85ff3d}},
{{0x642f5583,0x6b436818,0x14968b0b,0x2577c16f,0xbb94d891}}, {{0xe3bf69f3,0x048e8aed,0x04b87cc4,0xfb4554fc,0x9593c1fb}},
{{0xfcfcec02,0xab86e00b,0x7d6f6d9d,0x6e1167aa,0x00cd4489}}, {{0x6cd7f08e,0xde29f5a3,0xff330a91,0x0e3f2b97,0x8c1db130}},
{{0x93d21898,0x97c7960e,0xb2899f9d,0xd528a53d,0x04f33fca}}, {{0x0942240e,0xc18f6e56,0x9551c4dd,0x61c8179b,0xead20f15}},
{{0x3ddc8525,0x0ec97721,0xc7090797,0xfdcc308f,0xb70d560f}}, {{0x06e1a24f,0x4a7295af,0x5534bfe6,0x452ec8f1,0x79685920}},
{{0xc28a1731,0x2022076d,0x2fcbd598,0x5c970931,0xbaefc234}}, {{0xd4dbb56e,0x536aa203,0xc3d9d42d,0x61f0aa60,0x86849c30}},
{{0x4bb9b753,0xde48039c,0xce26b34c,0x4c798fd2,0xa8458c4c}}, {{0xa0bcccfe,0x2de5181c,0x33c9d258,0xaf27908d,0xcfd04995}},
{{0x78b86623,0x4d2d9e0e,0xd51a6d30,0xe2bfd251,0x958f27cb}}, {{0xea23df2a,0x3da6d1e8,0x433e8508,0x5859d394,0x5cdd31d0}},
{{0xd8317d92,0x80ee36fb,0xff8bdc36,0x2dc8dfb0,0x91723877}}, {{0x94afe64a,0xb6984c05,0x29770db9,0x86488548,0xc9f60e84}},
{{0xd8d26924,0x87226116,0x0a014bf9,0xb348af9f,0xa32f6959}}, {{0xccfa4b7e,0x786c1182,0x31cf67f9,0xb540084a,0xfed36c05}},
{{0x05f9163f,0x74890a14,0x802eb6ed,0xe83d6d11,0xcf798696}}, {{0x00000000,0x00000000,0x00000000,0x00000000,0x00000001}},
{{0xbebd3534,0x7064f5bc,0x20be29eb,0x536d5b32,0x063a0069}}, {{0x28452db7,0x0fdfcbf4,0xbe8017a4,0xf972ff16,0xdd7d0920}},
{{0x9df022be,0x4c2ee09f,0x0939c7c8,0xe711c2f8,0xc6f135ae}}, {{0x85b4132f,0xede53f70,0x3bd616c5,0x3d68ac71,0x2447786e}},
{{0xf6ebde80,0xf85bf4eb,0x21f85da2,0x6d9334b2,0x321c1443}}, {{0xcfa9b53c,0x2e0ee6ba,0x4b9ddace,0x52f9b791,0x63383ae8}},
{{0xed64ec08,0xafc48684,0xd81c59ee,0x1640314f,0x2bf0ccef}}, {{0x6d3e56cb,0x065e88ee,0x8d9e4ba1,0x1894812c,0xef274f20}},
{{0x989de3a1,0xa4871fae,0xa6a6d66c,0x107a1635,0x306e4d1c}}, {{0x358f41fa,0x3ab20d9b,0x03bba79a,0x5bb33467,0xed1dfff8}},
{{0xf6bca358,0x6e184a1f,0x2a10aa7f,0xe416cf4d,0x7e64bbee}}, {{0x7974cc81,0x4771a616,0x4ba02dec,0xd56ceefc,0x9725616b}},
{{0x269377a0,0x06d858bd,0x397dbf19,0x1124388b,0xc328ce38}}, {{0xfdebd092,0x2f6279fe,0xffa74fc4,0x0b745f24,0xfeba4168}},
{{0x16ade0a0,0x3ff6a2d3,0x4746bd83,0x2e65a497,0x263e40a4}}, {{0x702a2970,0xb05cae4b,0x82f94ee3,0xf4f41de2,0xb3d81504}},
{{0x14c74dda,0x6f5b96c1,0xc83892f3,0xba394e41,0xc680ed27}}, {{0x4d8aa15b,0xeffeb7c5,0x4197b036,0x5510f172,0x796106da}},
{{0xbde2457f,0x6f3afc59,0xc4fdd45e,0x8ca8fc1c,0x67fb2035}}, {{0x84cdb42e,0x5b633058,0x594da1d9,0x886ed34b,0x73f7308d}},
{{0x3f90ec74,0x9c10808c,0x929ff78b,0x2d15690f,0xd8624862}}, {{0xd2838ab3,0x2ffa43c3,0xde383bfd,0x7e1738d4,0xc840021d}},
{{0x1bd46d47,0xde8d885d,0x289b68b8,0xf9b2d665,0xd7845849}}, {{0xbbcb5623,0x80a8ea0e,0x2c5e1858,0x54f4b2c3,0x0b6def5b}},
{{0x52c9b423,0xad60347b,0x4677acb0,0xbc6f40aa,0x1b208bf8}}, {{0xa0c691c7,0xbcffceb7,0xfd312d7c,0xc3732236,0x47cc5454}},
{{0x64d9a90a,0x8178d04f,0x3f162b71,0xfd5efa33,0x92dfa139}}, {{0x28746779,0xafa50a21,0x770b35cb,0x2e803d4d,0xe407b364}},
{{0xe0a83a11,0x17b02d4d,0xeb9aae7e,0xa4eda68a,0x8dbd2faf}}, {{0x99733035,0x636b1658,0x98975223,0xb77e159f,0x642abc20}},
{{0x9d10e028,0xee56d79c,0xfb1b3286,0x0f747418,0x26f9476d}}, {{0x83b6f961,0x39aa4dbf,0x41d22826,0x5835ad10,0x57f43f97}},
{{0xc4331d90,0xbdfad839,0x66576737,0xb3077164,0x525eaec1}}, {{0x9d0e8efa,0xf661fa96,0xbd61a52a,0xc7c10c42,0xd8f0652d}},
{{0x3c37061d,0xeca6517f,0x0424df5d,0x444059e8,0xbfb34952}}, {{0x8d260ee7,0xaf915bb4,0x54dee865,0x7c9adbf4,0xd9a9d3b6}},
{{0x33d29623,0x85c31dbf,0xa60f9d3e,0xa8b61fa6,0x0f328ab8}}, {{0x98629726,0xe9d936f9,0x718538ba,0xebe9979d,0x995805ba}},
{{0x5c1a3c9e,0x78afb07a,0xd090c971,0x0c3e12ba,0x5a0ece87}}, {{0xa346cc35,0x6e18c2c9,0xf81477ff,0x3c8e2c55,0xeec25659}},
{{0x8e7cde3d,0x899365ac,0xc1bf2f43,0x55b30771,0xd9f3d877}}, {{0x0b116db0,0xadfa4d45,0xa490f602,0xd27b166d,0xb3e5396d}},
{{0x2338742d,0x57168c4d,0x5b347e1f,0xc4cd2fa4,0x1901a65d}}, {{0x948a7aaa,0x66df542a,0xfefa61b1,0x916a720e,0xb2264ee0}},
{{0x140a1941,0x94c50299,0x3a0e5f86,0xc5010035,0x2c2d443e}}, {{0x9af78506,0x2cbf0f36,0x459290cd,0x272c7809,0x12f85f03}},
{{0x82e7992d,0x52be29ef,0x180b52af,0x2d4037da,0xac90ed9b}}, {{0xdd5dd600,0xc02fae87,0xc41635c8,0x77c6b221,0xf5f8b8f3}},
{{0xcef59296,0x3d7e9a42,0xace3f6d4,0xd5c29a91,0xfa6ff305}}, {{0xfa5ec8db,0x299b8c1a,0x0a391273,0xcc58e852,0x073db024}},
{{0xe537feb1,0x28e275f8,0x31a351c2,0xb2759948,0x481b3658}}, {{0x2973388f,0xc08932ce,0x43993f98,0x4ed5b954,0x7b853e47}},
{{0x760b1859,0x549a585f,0x815c91b8,0x33219a66,0x54d2e911}}, {{0x587c8092,0x27c38837,0x5453797a,0x2a19e622,0x7c5be00a}},
{{0xcd866253,0xed93f5a6,0xd24be1d1,0xccb5fa4c,0xbbd0ff86}}, {{0x66d9b05f,0xb554226e,0x8b65d0ac,0xc6e0587a,0x7279f9bf}},
{{0xff1c6d16,0xde1249db,0x4db27abd,0x03e6df0d,0x90542e6f}}, {{0xc1febe66,0x678d644e,0x05f6fb6e,0xed6c4cfb,0x1b8bba9e}},
{{0x2385ffb7,0x28a12fef,0x2e619ce9,0xeec0d006,0x769d91be}}, {{0xcedf33a9,0xa199a984,0xfc68160a,0x3c797f3f,0xc8caf43d}},
{{0xfdb693a3,0x0bf0ec65,0x4f710e78,0x8608f184,0x1450c8ba}}, {{0x56a8560a,0xddef1066,0x0cf4ac2d,0xf3e9f165,0x9ac2c369}},
{{0x284e9f80,0x95328d41,0x97ec0360,0x1e655d95,0x60a9306f}}, {{0xed1b5da0,0x6eebfdfc,0x8408ad84,0x60b90a7d,0x46baa44b}},
{{0x6d67c60c,0x6a13d0d0,0x3cc92112,0xc80c6901,0x4e0b53ae}}, {{0x820238b0,0xd0d46665,0xf74151e1,0x43a64a36,0x32ff20ad}},
{{0x5fad74b0,0x25290ff4,0x2712b40a,0xbe5b4ab7,0xc6e5b9c2}}, {{0xc9872a59,0xa58a0f76,0xa683ebb7,0xec25de73,0x6e7e3b88}},
{{0x6845c830,0x9518a371,0xf85844b0,0x4c1cda3e,0x1013ee2f}}, {{0x19363d1a,0x9058de9e,0x791ba9cb,0x131ac446,0xa52d00d3}},
{{0x2a7ded91,0xbf81b5bb,0xa1c21585,0xa2879bab,0x3fb9efb5}}, {{0xbdd1ccd2,0xd2d55737,0x162225c8,0x296472c0,0x62aa2353}},
{{0xa39fc52c,0xb9b9b763,0x0eb45740,0xf9f20284,0xd05c306e}}, {{0xcc5fb699,0xb2379901,0x11fb8a36,0xe9c78042,0xc0852d19}},
{{0x3d50ef67,0x8725678e,0xf66216ff,0x37435462,0xee554616}}, {{0x2d21730b,0x1eabdfba,0x09ce8c31,0x5ca3443e,0xb9bd6b2c}},
{{0x6a548211,0x89390635,0x73d8cfb1,0x87effcad,0xd9099c40}}, {{0x382ea8b9,0x6f306bd7,0xa6b7dbaf,0xd72af8ae,0xc7697a9d}},
{{0xdd348945,0x1430fcaa,0x40cf36ef,0x247683e6,0xf0f847d6}}, {{0xba169079,0xb00cb210,0x58821aab,0xedddf41d,0xf259be06}},
{{0x07028876,0x7bb0a2d8,0xee3a1a1e,0x94355977,0x02873d2e}}, {{0x2ccd74cc,0x7bb15c93,0x506400b0,0x3c0e955e,0x6278487d}},
{{0xe429f202,0x958e0f47,0xabf0c9ae,0xc6310fe6,0x0e9143dd}}, {{0xb2ec9ecc,0x2a938238,0x48ae9fb5,0xa0441305,0x4aee98f9}},
{{0x2eae2032,0x92130634,0x9a4b0f96,0x167650e3,0x444feab8}}, {{0xdb0fb48d,0x99f4365e,0x27eef005,0x9ee75b5a,0x5b37eb9e}},
{{0x63411d6c,0x056fcc80,0xc808d968,0x291f46d3,0x1ea006c7}}, {{0xe6b8c48c,0xd5d7a9e7,0x781e34e4,0x0cd97244,0xc0f8da6b}},
{{0x05d4296b,0x3d0f54c4,0x4b760afc,0xa5b09624,0xe05171fd}}, {{0x1732837d,0xd92a164a,0x6fd9fa08,0x80cc2984,0xf330a018}},
{{0x909b1097,0x5dac0f9c,0x40398264,0x625e1dd7,0x497ea38b}}, {{0x569fe48e,0xb3f538ff,0x9f4c40ad,0x0df1cd95,0x60622cd9}},
{{0x1b6b518f,0xe6580c1e,0xf5fc1a70,0xaa6ca3d4,0x8bf30db0}}, {{0xf04087f3,0xa11eb6bb,0xb2889206,0xd015784f,0x33aa3d41}},
{{0x1d5c9f77,0xb614e238,0xe78e6fa0,0x0f435fe3,0xf9493fcd}}, {{0xf08d4124,0x810c0260,0x32ed7511,0xd3ae2131,0x3471b10d}},
{{0xc954fce5,0x51d877cd,0x61fdf437,0x7b9477f1,0x4eb05e51}}, {{0xd988960b,0xae588e75,0x7ccc9eaf,0x54bc0b96,0x4977fff7}},
{{0xb059a188,0xdd0bbc1d,0xfbf85a35,0xa5ed227f,0x649048d9}}, {{0x8cd64d3d,0x176c5ada,0xcf9a8227,0x64b4fe3e,0x4595a9bb}},
{{0xcf30c82d,0x2fffb9fe,0x6c86a1ce,0xf4e7ed21,0x2f89c381}}, {{0x65fb9bda,0xf8b4fc15,0x03fc332d,0xe8d2a889,0x70b3dee6}},
{{0x1f0a9757,0x5a92cc12,0xacee1ec7,0xb7d74879,0x881395f2}}, {{0x5df8254a,0x59037fd9,0x8f3656e8,0x8125010b,0x56a2a54f}},
{{0xa5ae9536,0xd6949d5f,0x9f3ecc20,0x8885cd33,0xc2cbde05}}, {{0xc5c896f9,0x49147cba,0x082e2dd6,0x33137f9d,0x1a82d180}},
{{0x0f877b5d,0x69a4237d,0x80f7a62b,0xdb66ed7a,0xa86467bf}}, {{0x65659bab,0x087a2633,0x89ca0a73,0x316280d4,0x4edf64f8}},
{{0xb63c398b,0x8c82000e,0x442da523,0xd89c9571,0x2c61b192}}, {{0xa34a53f3,0x682de313,0x161f38f1,0x0dfa55a7,0xf3d8735c}},
{{0x9a25f1be,0xec386a34,0x85a0d33f,0x931e64a9,0x19b1305e}}, {{0x31bdc556,0x4a0aa1eb,0xa9f08599,0x503cd45a,0x90b6acd8}},
{{0x65699ff2,0x4e8de692,0x7a71456a,0x430a5b0e,0xbc52cd04}}, {{0x863d4d3d,0x3e632d1a,0xbd39226f,0x21678019,0x30b1a42c}},
{{0x54fd2cc6,0x81161679,0x672a71b6,0xe4bdff63,0x007989bd}}, {{0x88d0fe22,0x87a0597d,0xb1b5b960,0xc686ee6b,0x7e03edec}},
{{0x15804ccd,0xc06f81b4,0xb842c7c8,0x4bb8a369,0x3494f6a3}}, {{0xb29e441b,0x32cd6962,0xe92c50a8,0xde65525b,0x8e517177}},
{{0x706dd53a,0xf733f455,0x32644405,0x34ce2404,0x116c8610}}, {{0x398728cf,0x4dbf9049,0xed336447,0xbd455b09,0xf20d4e49}},
{{0xd0dfd846,0x99aa2ebf,0xa7b27a8f,0x400a0094,0xab6d8798}}, {{0x2f321758,0xd5d14778,0x578a1460,0x6bd5a0c6,0x6ba37b2d}},
{{0x82e35cf3,0xbc1afa78,0x643a9ecd,0xde516184,0x294c7139}}, {{0xf4424b87,0xfddd4169,0x29b84572,0xf82cbae4,0x286fae18}},
{{0xd4b1e8aa,0x7b17df11,0x2fd828c3,0x419b29c3,0x13df30cc}}, {{0x30e9ab89,0xac98ab54,0x998165c0,0x2936cfae,0x1f13bec8}},
{{0x3f490634,0x9ae593fc,0x1a95bb6b,0xda10a3fc,0xa3abaf54}}, {{0xa80ecea0,0x392ca981,0x191e801e,0xceb66042,0x2f4edc3f}},
{{0xc17e39c3,0xedc9dffb,0xf6e31da4,0xe3cf0f98,0x0379838d}}, {{0xfb9680e9,0xbdaba0b2,0x3986540f,0x23fe6ccc,0x0994e82f}},
{{0x6640ce05,0xecf88709,0xeda6986c,0xa724360b,0xdc54b6c0}}, {{0x173a862f,0x36169049,0x2525d0ca,0x71edd010,0xf6f07493}},
{{0x514f41ee,0xbcf2b94a,0x38fc6bfb,0xc464d170,0x3a8ab74d}}, {{0x4d53badb,0x3e30e97d,0x19abbaf6,0x5cd52f87,0x98663641}},
{{0xbd654f64,0xb6e0a1f9,0x0854aba1,0x1f67bb24,0xd723f7ed}}, {{0xfa8cb021,0xa3fcec05,0xaa76294c,0xbefdf349,0x8931a02d}},
{{0x833ca272,0xf77f798e,0xfa9eebce,0x183c316d,0x3499d890}}, {{0xc55810c0,0xc19e6090,0x2a415f0b,0xa70dfb6c,0xd800dfbd}},
{{0x157ff969,0xd23d938e,0xcfc3fd64,0xd86a7a8d,0x356c10df}}, {{0x83090361,0x12de6693,0x77b1e271,0x47e7255b,0x81a0a99c}},
{{0xd10c47cd,0xde166773,0xaf59280d,0xe51de3c1,0xe6576a1a}}, {{0x32da6db4,0x80135829,0x3abd4734,0x2060c3f9,0x38b2dd97}},
{{0x1e01074b,0xf330c5eb,0x12e022a1,0x0cc38546,0x7bdc3eb8}}, {{0x871b4f3c,0x24786a81,0x94a5912e,0x6913f67c,0x129c1b3e}},
{{0x8304610a,0x7057b9f2,0xb9b9c1d5,0xf5bc8ba4,0x166ac5a8}}, {{0x46dea810,0x13ef8a75,0x63679b11,0xbe8c88c4,0xcaf445f9}},
{{0x5df0efee,0xff8d1e56,0xcd2a23d6,0xf3f0c1f1,0x53127b8f}}, {{0xe400fd90,0x763ad392,0xda4a1471,0x416d99be,0xaa070ffc}},
{{0x24bf6bb5,0x461b6230,0x9a222096,0x14fef95f,0x7285ca4f}}, {{0xa69d6e49,0x5aa00101,0x9bbe38b6,0x7686c29b,0x631732ee}},
{{0xa699765c,0xdef4ada7,0x4fdf1762,0x8a616f3a,0xc12b8f95}}, {{0x3e62c220,0x446f1f59,0xca592ed4,0x70f46927,0x08e88177}},
{{0x058fc03d,0xc16df962,0x7a1659ae,0x6ddc1419,0xd794b5a0}}, {{0x9e034c8d,0x85ea19cf,0xf0f8a4fd,0xd0550085,0xc7823124}},
{{0xbef4a72d,0x4207771d,0x4ce585f7,0xc1a0e48d,0xdfb58f43}}, {{0xaf8ad72b,0x3a27d77b,0xcd3cdffe,0x6fd9e7d1,0xd096c101}},
{{0x9763b493,0xf7ad370b,0xf3f9be8c,0x8991a5da,0x5e994236}}, {{0xbd3a57bd,0x066101a8,0x0b4f188e,0x16890623,0x8bf58771}},
{{0xe3ff7d1a,0x0683c0ee,0x9ba4e5c6,0x286ba24f,0x71d8dae2}}, {{0xc7ac970d,0xe717e13e,0x77c55682,0x5f927f6b,0x03980ccc}},
{{0xcd825921,0x519310e1,0x0575e4b0,0x5c74d829,0x925d1d5f}}, {{0x844e0dd8,0x4f6f7818,0xe32f8749,0x00e0d6f6,0xc1c8a4af}},
{{0xaa34692d,0x16ddcea0,0x8589a8f2,0xa294ce2a,0x5c2e6033}}, {{0x6fce9dce,0x2265bc4f,0x53e08b30,0xafae409e,0xa842adf6}},
{{0xe54bb017,0x96f6fbf4,0x58bc2ef4,0x2e2f847e,0xe20811f2}}, {{0x6425d0e6,0x35a2d57f,0xbc585b98,0x5c8ae211,0xb4bd35d3}},
{{0x934a4994,0xf792d5fe,0xd5a47ddc,0xe61dd209,0x8236e92d}}, {{0xb492d5ac,0x971fbb2a,0x8378c94b,0x1668b4c1,0x467b9bd8}},
{{0xac4658cc,0x3843b9cc,0xe093b8f4,0xd514eaff,0x17862479}}, {{0xd4fef9ff,0x6b9fddde,0xf0bf5e04,0xf76658b0,0xc0bb3072}},
{{0xd47846e7,0x64d1f6e9,0x53381c06,0x527440fd,0x9a76214d}}, {{0x7ed3ac18,0x253545be,0x88b33387,0x55f35487,0xdd18fcc9}},
{{0x407d4a1d,0x22d996c4,0x3c582b96,0x204def80,0x516c0fb4}}, {{0x6c3ac952,0x9cc67bf5,0x331a4ca9,0x24019d9c,0x7cf8f600}},
{{0x8d129d52,0x6d0d83ae,0x991e2d66,0x7312a1d9,0x6c1785eb}}, {{0xda7a0dfd,0x03178253,0x08874e86,0xeffb5a87,0xf5fcdffc}},
{{0x8804c424,0x7b4238ee,0x358afd3f,0xd98f792d,0xe60f8b5e}}, {{0x3f9a8817,0x4dffe92a,0x8b638094,0x323c684e,0x78668e55}},
{{0xf8e0a659,0x3bde71d2,0x93c79f6a,0xfd2ea08a,0x15e605d8}}, {{0x7138bb14,0xbceeaa95,0x5a9ced21,0xf1f7e497,0xd7499646}},
{{0xb2502f6b,0x9de68e7b,0xb981fecd,0xd37e5664,0xb5ad4cde}}, {{0xd114b203,0xc93efb71,0x5b9e1121,0x6ffaf086,0x7d43e532}},
{{0xdd0d99ac,0xba27d05d,0x99370901,0xa3f1edb2,0xaed89fab}}, {{0x05821f5c,0x49a6fd90,0x5d22c8dd,0x0f84f58f,0x8436645d}},
{{0x86b33de6,0xabef71d3,0x13322b01,0xff87aa34,0x51086b02}}, {{0x0404c0a5,0x46575e6d,0xac96e7f7,0x1750ca0c,0x9da07205}},
{{0x9bb29615,0x6646b2f7,0x55114b92,0x2343f840,0x98e7c48d}}, {{0xff3624f2,0xf05b7823,0x356b01d0,0xcf2b1591,0x5a82d365}},
{{0x453d9154,0x09f19f99,0x24033487,0x758e933d,0x1680feee}}, {{0x0c5b636f,0x4407a814,0x60204515,0x5bd4dbd2,0x2509eeb5}},
{{0xd52c7f33,0x12cf1441,0x961d92da,0xeb98de8f,0xd5d9faca}}, {{0x28fc7fed,0xca66cd85,0x3a87d5f8,0xad499c78,0xc8c2c3a5}},
{{0xff8d0711,0x1c5eb54b,0x02190294,0x2c29d758,0x228cf62c}}, {{0xa0dbe50e,0x7bc3a5fd,0x6f1dcc2c,0x9a1bd34f,0x475bc833}},
{{0x8d9215e0,0x237649f8,0x854f9e9c,0x9883323f,0x671fa43c}}, {{0xb926fb56,0xa22cf6ea,0x539a046e,0xbcfb1a1b,0x52abb280}},
{{0x7450aab1,0x1a578dfe,0x6ac1d043,0x200f5a48,0xdc8a9480}}, {{0xd9fed3e7,0x1559f2b1,0x46a4b430,0x29eb3e22,0x4ec9ee5c}},
{{0x925ad34f,0x65529489,0xcbea9a9c,0xe03d446b,0x9053b69f}}, {{0xd4dd9f60,0xa915ee83,0x65a7f1c6,0xaa51d5b1,0x8d747b37}},
{{0x32cbb566,0x057f3d6f,0xc4e9703d,0x7ce73bb5,0xa59d743f}}, {{0x0d381cca,0x5cf0308c,0x1f5c029d,0x6a3067b8,0xcdd959f4}},
{{0x669ae4e6,0xccec6661,0xb91bf29e,0x5c056fc9,0x537ca626}}, {{0x4c4da3a2,0xc6dcb319,0x063105bf,0x83641a85,0x5351d79f}},
{{0x05ffe248,0xbbd774f8,0xb5f1e189,0xcd2824ab,0x298c511e}}, {{0x5e4753d2,0x3cc446e8,0xd8ffcdd7,0x786fbb25,0xd61c7b73}},
{{0x00f4d141,0xe394b2db,0x6d09cb16,0x44cafb0f,0xce78a651}}, {{0xf8e0a549,0x0cdf91c4,0x5f5f06e7,0x1fb56869,0xc7027578}},
{{0x756e51cb,0xd4e8d31a,0x670e599f,0x88379738,0x2fc9a328}}, {{0x48e02386,0x4855da47,0x5cc7dd16,0x94b7ea52,0xe9838ecb}},
{{0x4ede7c5f,0x71040ce6,0xf9ade85b,0xc8dbedbe,0x69cab12a}}, {{0x3e7478c6,0xcf73ad6c,0xa2d99573,0x16266f3d,0xea5a322a}},
{{0x995e2739,0x01fa3372,0x05284a4f,0x499e8d22,0x71b9b9b2}}, {{0xf76c27e4,0xb0333ef8,0x76321660,0xd52a0ebf,0x90d61f4d}},
{{0xcab04497,0xa61a73fe,0x1eaa4e78,0xc43ab5df,0x733553b4}}, {{0x35f23029,0x5e3e4cc6,0x8fee1803,0x45c91afc,0x497022f3}},
{{0x8f6c89ae,0x81aad8f1,0x17646308,0xcd2a9678,0x4283ec15}}, {{0x81b63bef,0x11d16a39,0xcff3c09b,0x1ca97e55,0x6b424788}},
{{0xd3e82fa6,0x2c90f80f,0x9e235de2,0x4244683b,0x82768105}}, {{0xc86919b9,0x1581ffa3,0x9b445504,0xf211bb61,0x95e5b56a}},
{{0x646c1d94,0x23671b37,0x308fc8ba,0xc054176d,0x2573a7b3}}, {{0x83127c4e,0xa20b95a8,0x76c78564,0x500a2d0e,0x2fc0de8c}},
{{0x815b585d,0xaf0ac442,0x660cffb7,0xb82c982c,0x494605f7}}, {{0xe170fb25,0xef497dd0,0x72a121a2,0xbb3a903d,0xea6c52ad}},
{{0xc9ea7670,0xa5df9b21,0x943762f8,0xb8c32373,0x31233a93}}, {{0x759d4160,0x380b12f2,0x3147e682,0x9e4f047a,0x01899fd0}},
{{0xe200714a,0x910d8f8d,0x0b41a44c,0x195ef8db,0x7bf3faa7}}, {{0x1378a1d6,0x7bbb1251,0x38257e96,0xf1ecd0b1,0x3bda15e2}},
{{0x57fad127,0xd7c07dff,0xf493fc7c,0x8ac783de,0xf6ed5924}}, {{0x47930d2c,0x6ff5e06e,0x79234373,0x0ad7e6e6,0x5df2b335}},
{{0xec465e6a,0x5d5e3d87,0xa18e3aa0,0xc142dde4,0x8df918df}}, {{0xd42112c0,0xbcb793c9,0xb85f4e44,0xd9394d78,0x5d269ef3}},
{{0xfca1c186,0x71a90100,0x74f163a8,0x6c6b677d,0x0ea2c510}}, {{0x32472a63,0x419f02e1,0x9965986b,0xc7b3e6fb,0x46f1b5c1}},
{{0x40371f77,0x4f966905,0x4e1708a0,0xa9a5f830,0x2c4abbd5}}, {{0x8ca98bc9,0x1653a816,0x2e430521,0x3e3d1e2b,0x68541994}},
{{0xa8ce06fa,0x41a78536,0xfe527b9b,0x965b1da5,0x49ec8753}}, {{0x21fd2f01,0x1d521db1,0xe12ecb78,0xb4e0ad01,0x3c8356a7}},
{{0x919d71b8,0x5d200c6a,0xacbc92b4,0x57c412f0,0x21d6a651}}, {{0x4b9f8604,0xe54a4aa6,0x27b619ce,0x661f5ac8,0xd33cae30}},
{{0x802d7986,0x23013ebd,0xa0d8b641,0xd8ff80d2,0x3474cb82}}, {{0x1fb3a783,0x1f9cb227,0xef3418a8,0xba5d1bd6,0xc5b798c2}},
{{0x69667d0f,0x6b97aab8,0x0926b5af,0xa6a339d6,0x36dac4c5}}, {{0x5cdd1258,0x4d2c9312,0xfba11172,0x5c1580d6,0xd42f808e}},
{{0xedd50bc4,0x0d034170,0x4d838cf1,0x187c958f,0x03f63290}}, {{0x8db0a19a,0x84396e40,0x1b5f2dd0,0xf8c83fcf,0x27c964ac}},
{{0x2631a9b9,0x8015a286,0x01bbe99a,0x957d5299,0x135c2b67}}, {{0x6e7b36e3,0x969746ac,0x00b035ea,0xac547a0a,0xb0e49cd8}},
{{0x626360bb,0x402fbdad,0x8da64bb3,0xd6ccf0a3,0x9df2d7e0}}, {{0xccafbfd8,0x2e846dab,0x3c47a0a5,0xcc3a405f,0x24ed8797}},
{{0x0e754e02,0xd82c1dfb,0xdb41b3cf,0xc727b8aa,0x5e72a520}}, {{0xa92c00c4,0xecd35f97,0x0a8777c1,0xb47acdf6,0x263c4b72}},
{{0xc0e1dd14,0x3cee4c5a,0x1366f772,0x202a07ee,0x4c807d76}}, {{0xa87f2bfe,0x0143dfcb,0x4b5142ba,0xfd21a24b,0x3dac4527}},
{{0x21e9179d,0x2b57aa94,0x5f06e1fc,0x6735dc98,0x9aa0181f}}, {{0x83d11456,0x3d223d2f,0x3e18d6e1,0x0c5cf940,0xea5934a1}},
{{0x4a85a684,0x2ff777f0,0x8e58b0ed,0xd4e84a39,0x6d37f6a0}}, {{0x0397317b,0xf5a122f3,0xedb1c8b3,0x71777e40,0xce4e28af}},
{{0x9a979d93,0x957e035b,0xa40ab1dd,0xf499cf66,0xa70691e1}}, {{0xddc3916e,0x9f7ea985,0x3dfc97a6,0xdc0c1fd1,0x03d0c504}},
{{0x793adf2b,0x3d3e75c8,0x0b091758,0x9deb3f50,0xbcd116ec}}, {{0xe5cea910,0x98d25ee0,0xea6fb0b5,0x4c9db558,0xb25c2be0}},
{{0xc676de4e,0xcfba8d2b,0x2837e5c9,0x0337376d,0x0aaff6cf}}, {{0xc89c903d,0xc23c21e0,0x6e3ff861,0x2ec06929,0xe60e487c}},
{{0x308335c0,0xc7656150,0x66565e51,0xff32be06,0xef712bf8}}, {{0xa5810eda,0xeac6f24f,0xd8f032f9,0xa3a9fef5,0x0c86ea7b}},
{{0x15d12c58,0x3477cfa4,0x0dbca6cf,0x2958ac7e,0xef8f604c}}, {{0xdb23f3d6,0x5dec0b1a,0x41507682,0xde2a1b1e,0x240d64f1}},
{{0x89c7a15d,0x43629d41,0x8a870ba5,0xa7916f56,0x9db15489}}, {{0x92c2e651,0x15e595c6,0x6a9d7677,0x4ec5c798,0x810db0a2}},
{{0x2987b09f,0xc847cbd7,0xf89b2e6b,0xb83fd84d,0x1147249a}}, {{0xae936b82,0x80a62789,0xddf33f42,0xecefae2c,0xcf974f0c}},
{{0x33e89d4f,0x1ea01670,0xb04ad2c6,0xc60987fa,0x2199b004}}, {{0xacd4785b,0xba85c6cc,0x99aac83e,0xdb6b82ff,0xadc6c702}},
{{0x9b89762b,0xfaff1168,0x5b73ffd4,0x040c4c89,0x26661109}}, {{0xf7064e1a,0xb199a56a,0xd96a95a8,0x93b32529,0x8d0fa02d}},
{{0xde88f3af,0x11038546,0x454b68e1,0x4a3bf369,0xaa529a8e}}, {{0xb82ca153,0x7ce167ba,0x992cc509,0x2c25d7e5,0x73244db2}},
{{0xe81c3bb5,0x7f63803f,0xbf2fcc05,0x3a668d5c,0xd87eed5a}}, {{0x78b11dfd,0xad335ed1,0xb5894b51,0x33b5986b,0x0d3e1c97}},
{{0x339bde6d,0xcc88cebe,0x3dcf62f1,0x61cfdbd1,0x520ee46f}}, {{0x64fa84be,0x685f2f3a,0xf32a4de8,0x90c8df06,0xba9bcf20}},
{{0x842de218,0x25308c91,0x89629d3b,0xcd07c2d5,0x6f80d80a}}, {{0x2759ab69,0xd100607c,0xd3bc39c7,0x0fd65c1e,0x00c9342f}},
{{0xfa8fc346,0x694921b1,0xf2bd4c48,0x8b05ae1b,0x2de7aee2}}, {{0xbc1bc6b9,0xd73ea395,0xfbdd753d,0xe45dbacd,0x7b16eae0}},
{{0x72b013cd,0x8e793909,0xfdc92af8,0x84af6278,0xfbd15376}}, {{0xf144e1f3,0xb9b4b3c4,0x8222f622,0x9072105a,0x66083550}},
{{0x2c13923a,0xd9c0961c,0xd379afeb,0xbaeebc8a,0x0cd5f699}}, {{0x7c6cdc97,0xe7e3405e,0x43351819,0x62fc70c8,0xa5a583e1}},
{{0xbfab1e2e,0x049116cd,0xfc598db9,0xc65c3e9e,0x5b212dbb}}, {{0xd88a6c5e,0x9ac20a72,0x209ef9a8,0xe8e4fd8a,0x1ec855a5}},
{{0x5eefecda,0x23b109ac,0xe6a74487,0xec4ceabb,0x10463d5e}}, {{0xba370e14,0xa8a02a0b,0x248b628c,0x850f323f,0x8a65c294}},
{{0x5bb2b41f,0x736dd76a,0x37323e28,0x7bec6864,0x757714b8}}, {{0xd5d879c1,0xad7616b9,0x44f8d254,0x0fdb7fb7,0x5c443a62}},
{{0x087b2add,0xfdd17a45,0xc6114440,0xc23bf1f2,0x654bfbdd}}, {{0xa2a77921,0x87dcd910,0x38aa6aa9,0xc68ace5b,0x841e5332}},
{{0xefe1e5d5,0x656468fd,0x597ace54,0xb4404c41,0x86e68996}}, {{0xbd734cf1,0x9254a905,0xfb38236d,0x11e62fd3,0xf9e7d21e}},
{{0x2aea7553,0x52562a6b,0x5d53ce0b,0xb48b1caa,0x6ae8e17e}}, {{0x35ddd6ee,0x99dc87a2,0x516fea46,0xc402ae6a,0x039d42e2}},
{{0xc809b26c,0x96138ded,0x94ad756d,0x5bdd5046,0x74a948f1}}, {{0x67ad4622,0x48dc0906,0x74f16837,0x46eb9a64,0x77a6e0b3}},
{{0x15c803d5,0x3708010f,0xb125f6cb,0x17b69834,0x3cac89b9}}, {{0x5eac94e2,0x45414335,0xa60b05a5,0x172beb34,0x11f281d5}},
{{0xbc205f0c,0x4d842d43,0x883e3433,0x0781a975,0xfa937288}}, {{0xba455f97,0x5e0364a9,0x8bb27a18,0xcb357199,0x4d3b489b}},
{{0x7e2f086e,0xaf809b92,0xff64e736,0xe6970072,0x85f0df6c}}, {{0x05bb5e3f,0x31d6af7f,0xe1e5f39d,0x16717374,0xf239c8b3}},
{{0xc010c13a,0x7c3de718,0xaeca85c5,0xe784eaa2,0x0c8b43b0}}, {{0x0a49b042,0x2d1f8aae,0x05c4d960,0xb05476f0,0xf9007b85}},
{{0x2f628214,0xf37fb8fb,0xbdb3d459,0x059e5eed,0xa441f5e6}}, {{0xc5599d15,0x87744c3d,0x537d23be,0x9eca4fc0,0x3b20bff6}},
{{0x0e1cb7ee,0xe740b2cd,0x71a67648,0x940cad22,0x9c2f291e}}, {{0x8d333839,0x69fed6df,0x79338fde,0xa38a8714,0x0e538bca}},
{{0x943999e4,0xc05db913,0x4e4010f3,0x9b865d3d,0x0fd64174}}, {{0x7003649d,0x9744c966,0x13bfc613,0x8007ccd8,0xc5c67e30}},
{{0x13da6451,0x4f1636fa,0x6e523e62,0xac374f44,0x69a2e37f}}, {{0x7cc4a6b3,0xa612a056,0x1a941dcc,0x01ad57af,0xaff5dae1}},
{{0xbcf00bb9,0xa9b47f13,0xbc68258d,0x692e0cab,0xad2f001c}}, {{0x5688fef6,0xf6fb7a15,0x5a6914e9,0xb7851b49,0xae10cfdf}},
{{0x19eb1bbb,0xbaea3750,0x0fa8f206,0xd49dd019,0x9b3bccaf}}, {{0x9c1c5a9e,0xd6a8b600,0x2273d538,0x07ce489b,0x811e0727}},
{{0x7f29bf62,0xe191c9de,0xc2349966,0x0c031eab,0x9976a209}}, {{0x067f9427,0x4bc4fba8,0x45fdf387,0xe3164c92,0x6ef9b564}},
{{0xf55bb497,0x5aa8d4c4,0x808a0fda,0x5649e4bf,0xf13632a5}}, {{0x36016a0f,0xc40d0596,0x62dfa80e,0x3cba7cb1,0x8d69ace4}},
{{0xf0bf6058,0x87d3ae30,0xc9fc42f7,0x20306fb5,0xb5e28365}}, {{0x5489c3c1,0x06abd78f,0x670f28d5,0xc8387fe0,0x0c74a5d4}},
{{0x013e4fc6,0x8fb0b988,0xbad0233b,0x63941ad7,0xf5f02d75}}, {{0xde45dd5e,0xe6c71520,0x413a5084,0xab1a6a61,0xf81ad842}},
{{0x5cc6dfa6,0x2217177c,0x4e456272,0xc08846d4,0xdadc7fd8}}, {{0xe1f533ed,0xb3ad91de,0xb75e8742,0x419f9340,0x988fdb62}},
{{0x71b7aeb7,0xc8180927,0x4df326a0,0x2fc3b8a5,0x4b706784}}, {{0x2b7af8f1,0x4e0be898,0x241d5cdb,0x50e54530,0xadea3c1b}},
{{0x3a128395,0x07d6b679,0xf3cddfcd,0xe7f13913,0xcd4049cd}}, {{0xbcef6818,0xf235db97,0x165822b0,0x2022affa,0x67a021b5}},
{{0xd5af15e1,0x1b246f90,0xfa7a0d28,0x7ef5198e,0xff745f4f}}, {{0xfb934826,0x17b959a0,0x7fa5e58f,0x40f50489,0x2df2d0fe}},
{{0xb5db6556,0x216dea8d,0x1e9ec8f7,0xd10469be,0x0836ac02}}, {{0x93d3f761,0x94f14092,0x1f2ee8dc,0x6859dfd8,0x257f31ab}},
{{0x25a4fc4e,0x5eeab328,0x0daa3398,0x057f351d,0x4cdceed2}}, {{0xe6d117e7,0x1474d65f,0x584b1d13,0x24ab170a,0x5e190555}},
{{0xc63d4893,0x12ed6805,0x5b43ec79,0x33272b3a,0x735a6ea5}}, {{0x69fc8937,0xcbd5cb5b,0x7e0a00d7,0x9f0fd8e9,0xe7368c64}},
{{0xc97b5642,0x2ebac13d,0xbfe04058,0x2c6a7132,0x576780a5}}, {{0x4add1023,0x5f64e54e,0xb0c250a8,0xcf4bd212,0x9a873149}},
{{0x903caa90,0x5c5f338b,0xd1a6c65b,0xcb6ea012,0xb644b1f4}}, {{0x0ac5eea9,0xa37bfcd3,0x790ec91d,0xba339dbc,0xc83db5cd}},
{{0x4da5148a,0xa90e0648,0x715ea0c8,0x30363706,0x1e0d4c32}}, {{0xd3fd3a12,0x9ea33dc7,0x20f168cd,0xec5a477d,0xbf9fe144}},
{{0x929ae1f1,0x3cfa0a10,0x14371df8,0xb5fccf43,0xb7cd39b6}}, {{0x67dd06cb,0xcbfe08ec,0xf64e2fa5,0x75fe23cf,0x0fc09983}},
{{0x8bd93319,0x4c156201,0xa5a9668d,0x0686b64d,0x335ba6c7}}, {{0x7b3902ce,0x7fc0693a,0x57612aeb,0xe16ec5d4,0x32dc648f}},
{{0xc78f8e2c,0xe31c872e,0xe50b1397,0x57b88ece,0x6a7a1be0}}, {{0x425efe5f,0xa0e1ca0c,0xa762c200,0x9be7939f,0x7bf2caa9}},
{{0xae1a233a,0xcc972cfd,0x72ae27ee,0x7a639e12,0xd219bda3}}, {{0x5b6e0f17,0x4cc671ee,0xe5b554f6,0xbdad286a,0x7819bd52}},
{{0x0d73ad17,0x37b5bef0,0x0ddad717,0x0d2e67e8,0x3654b0d9}}, {{0xa33b53ff,0x1ce9360d,0x4727f89b,0x05eacbcd,0x01632278}},
{{0xe6e2e9ae,0x289bceb0,0xc18cb903,0x92851c52,0x6df108f2}}, {{0x01314743,0x9dcbec61,0xdfedf7ff,0x01e6977e,0xa6489143}},
{{0x91df95cf,0xf053cdaf,0xc8abb4bc,0xa7e7e5eb,0x36569829}}, {{0x3d8ce1d2,0x9394f9b3,0x27824654,0x802c4cf3,0x88fe0568}},
{{0xc8a2da39,0x3d6c4295,0x5940ca29,0xb3c95141,0xef0e109f}}, {{0x3e97e0aa,0xcabf9d78,0x0fb5d01a,0xf340ba02,0xf6161210}},
{{0xc9a33ac7,0x717d2e44,0x9de0531c,0x514e2d94,0x11f9f0ef}}, {{0xbb12bfe4,0x4cb09f3c,0x64928c55,0x22908fd3,0xfab211ec}},
{{0x9444326c,0x349c82f0,0x443c1d1a,0xfb733035,0x0f9d95a5}}, {{0xd7d52028,0x731098d0,0xeaebcb3e,0xe7355ad0,0xb0fd9557}},
{{0xf5bc27ac,0xd1d85325,0xc6aba3ce,0x59124838,0xbedbf2d4}}, {{0xe6150138,0x7323d718,0x63a39baf,0x07646076,0x178ccfcd}},
{{0x98741ffb,0x71627c53,0x41e0c917,0xaca8c7b9,0x5cd9c071}}, {{0xce811ac1,0xf96f7645,0xe328916b,0x36e73fa4,0x651ea60c}},
{{0x56af323e,0x3ce45531,0xb4d2a40c,0xe50b0676,0x9e87ccb5}}, {{0x9aee97cb,0x0de7db52,0x74719fda,0x51b8e04b,0x959e9904}},
{{0x22b4f98c,0xd23a7f5a,0x8d420edd,0xeadda806,0xcfd2a002}}, {{0x61100da0,0x27f1bf0d,0xd6e02a4d,0x0e277e3c,0xde09244e}},
{{0x817ef0eb,0xd19e838e,0xb26e9dc8,0xf5ba04fb,0x8adf73e9}}, {{0x5fa8d88b,0xede1c5f4,0x5dba2acc,0x838e91f0,0xace597f2}},
{{0x39399706,0x4efbe9e1,0xc41aed18,0x53a5c370,0x29cf779e}}, {{0x8c6fcf63,0x2df5745e,0xc1485ffc,0xc1fbf458,0xc0d9094c}},
{{0xf66ad52b,0x3ab8e3d7,0x1e8352a4,0xe44a8605,0x6c106869}}, {{0xab07b296,0xe798f1c8,0x407cdb65,0xa37d0ad0,0x56f873e9}},
{{0xd0055b4a,0x2daa979b,0x2897a185,0x042998b8,0xbcf9bd15}}, {{0x0a817b17,0x9e6e84c2,0x39e1b8d7,0x29ca3010,0x92be3e96}},
{{0x47bbad38,0x7425fb4d,0xf979fc32,0x23af6417,0x7ed03786}}, {{0x3da6a5e8,0x135bbff6,0xe5aed825,0x24c0e2f4,0x981d8b03}},
{{0x39cd73b0,0xc8ac73cc,0x30006647,0xd029af6f,0x7bbbe7ba}}, {{0x8de8bd79,0xec5736d0,0x9a14317e,0x85bad2d8,0xc2f88a03}},
{{0x480973c1,0xb4f4959e,0x173d230a,0x6f15e08e,0xf07c940e}}, {{0x95c274fe,0x9a40ee95,0x766321a0,0xa7410e51,0xcf1f40ea}},
{{0xf5c897ef,0xf46630b3,0x0f4e4f25,0xa4381fdd,0xa798816a}}, {{0x673b0a59,0xc97b5fc4,0xd2d6bc32,0xc3a9a794,0x7132505a}},
{{0x90f3bb5c,0xbc87d569,0x2d45c35f,0x4c26f88f,0xe7589e74}}, {{0xadc3ef69,0x0e77576c,0xe359f61e,0xf19e7b3a,0x82d73b81}},
{{0xd1c81a26,0x2e8245b6,0xef7d773f,0xf88eff5e,0x26aed63e}}, {{0xddc3e3c2,0xcb33f68d,0x7e372709,0xc05b4f05,0x4d5e8431}},
{{0x346e49bb,0x7f4d81c1,0x5b4a5faf,0xed3a0693,0x2d8bc40d}}, {{0x1024dc44,0x16cb74e1,0x1caf634d,0x67c8c802,0xf4ae8e29}},
{{0xa31da613,0x0e6a94aa,0x091da6b6,0x2bc921cf,0x2e5ecfdd}}, {{0xf19190cb,0xd6aecfd0,0x206ba43c,0x7a0ba6f6,0x3864518e}},
{{0x6e9cc1a3,0x20c4474c,0xb2fba426,0x3811c453,0xe0e8b24f}}, {{0x54599414,0x0463fa40,0x1b63ef7a,0x382e6468,0x6c159326}},
{{0x3db6f59d,0x1d0fe2dc,0x9b26e0c3,0xf97c472b,0x3c0f59ba}}, {{0x05b3bdc8,0x216851fd,0x22d027e5,0x458fc59e,0x0a0be65d}},
{{0x79a31c08,0xc28d5d18,0x91649708,0x8b1bb8f8,0xf9158a86}}, {{0x8e346bed,0x85425fb6,0xbcd60f3a,0x4d16f104,0xff233c77}},
{{0x872217a7,0xdf5593e4,0xabc756b2,0x04eb8d9c,0xd8789c72}}, {{0x670f870e,0xa7bb9766,0xef013c78,0xeb4a1373,0x256f3323}},
{{0x37e033ee,0xe7706da2,0x4d6c113a,0x786a5b95,0x4c67d82e}}, {{0xddd85c99,0x1f825dba,0xeaad65a8,0xd18d49bc,0x618f3bd5}},
{{0x5cf92e95,0xbaf3dce6,0x1bfc0a47,0x372dae83,0x1dbadda3}}, {{0x9d89e990,0x682dbe05,0xc85ca267,0x2cbf3ed6,0xfd2d1a54}},
{{0xd7f30815,0x9a48453c,0x064fba8e,0x79a5a697,0x36574027}}, {{0xd344c26c,0x14b93d0a,0x3e8825fa,0x2b33c0ff,0xcaaa7d6f}},
{{0x11c2c396,0xb1a26691,0x2d9d04a6,0xa5c09d1a,0xadd814fe}}, {{0x8bb0929e,0x48c21317,0xb8ed359d,0xc85d39f6,0x2bbd6f83}},
{{0x5eeb05b9,0x9ee2ea8d,0x6a278398,0x5fc2ddb6,0x1f4c42c3}}, {{0x9399e72e,0x82608a85,0xe89d1021,0x6baffab4,0x84ee030e}},
{{0x3ab49c00,0x4b7bfc0d,0x7629bdbe,0x98de9a20,0x09811655}}, {{0xf333af18,0x3b4e266b,0xa872663e,0x3888cd82,0x4daf13ec}},
{{0xe352ac12,0xf57c7898,0xd5ef7832,0xe38a374f,0xe392893e}}, {{0x142015ac,0xb2f6d4cd,0x76596ea2,0xa9438405,0x9fb91f87}},
{{0xd0dec6d8,0xb18d9b5c,0x1f4188eb,0x1be7f429,0xc8b6b4a9}}, {{0x8c96332a,0x06bebce0,0x3d3b9151,0x7df5c85d,0x93f81fa7}},
{{0x3db1764a,0x7d14e78d,0x625c6509,0xbd002718,0x0c1569a4}}, {{0xcade09e6,0x9471a4bc,0xcd0da41b,0x48f925aa,0x8ad94881}},
{{0xd6af4765,0xd6e2e916,0xa65fcdca,0x98daad35,0x54c014fb}}, {{0xbab07f2e,0x8927962b,0xcaa7a3e8,0x25a23920,0x0e062559}},
{{0xa86bb0b2,0x5940b403,0x86f9ea6e,0xf2fb0f67,0x2fe62b5d}}, {{0xe857fb78,0xc4bb814e,0xd3647b19,0x861bc229,0xe2b0eff6}},
{{0xb1047c76,0x3a09ba1f,0xb70f0343,0x29208c4d,0x5bf494c0}}, {{0x6f272270,0x288b0139,0xb1d5bbbc,0x051df98d,0x68360b3e}},
{{0x41ed84c9,0xae0e5cf2,0xeec7a763,0x95cab6ca,0x08a80ddf}}, {{0xbb91b50c,0xc5a145fa,0x2779585b,0x7389776a,0xd7ceb8a3}},
{{0xd96dde09,0x8a16b863,0x8c967b04,0x8c77e600,0x2bcc5d3b}}, {{0x304ad7f4,0x3728f391,0xbf3ca967,0xc7b1330d,0x264c2cbd}},
{{0x75689dc9,0x036bf3a9,0x64ce979c,0x3bdff14f,0x51e43048}}, {{0xa50c0e2b,0xb781e025,0xff8a95ea,0x7cb8af64,0xcd85f79b}},
{{0x42defd6d,0xde992014,0x478a54ff,0x7802d9cb,0xb6d27a79}}, {{0x9e966e4a,0x8678b9a4,0x0d1aa47e,0x8d556d16,0x3d76d851}},
{{0xa84367a3,0x26134b0b,0x35521be0,0xef896efc,0x01c806cd}}, {{0x4507ced6,0xf290a44c,0xc65af111,0x25cc4b44,0xd63ba7b9}},
{{0xef06fe75,0xefd6d1d8,0x09319075,0x69d568f5,0x5b2bd898}}, {{0x8135ae62,0x3322bff4,0x1ec93eca,0xee301d50,0xec5ac6ba}},
{{0xc786db70,0x953fd235,0xdf324f3b,0xb8ba0fdb,0xe4770f74}}, {{0x1d8fcba4,0x3d4235e6,0x4f1fac81,0x5d5e8c5e,0xfbe80d13}},
{{0x1c00a64b,0xe8852419,0x1cf5ef8e,0x9e7166ea,0xf605b1b0}}, {{0x78130cf7,0xd74a2663,0x16a9aa78,0x9dea658d,0x742a481a}},
{{0x651028fb,0x405b7a19,0x13ec8540,0x5b99d240,0x234589a2}}, {{0x8062fda5,0x839542e3,0x585f2193,0x11b2aaa1,0x5677acf3}},
{{0x51c810c4,0xfacd06d9,0xe3a66475,0x81ae21e0,0x6418d45c}}, {{0x57cdf287,0x7092ed66,0x6d38b1ad,0xc303d805,0xdc5746cc}},
{{0x40958a2a,0xf767456a,0xc7c68ccb,0x1aefa08d,0x21e25bb8}}, {{0xacf81d5a,0x5581dfc8,0x79653b64,0x7ed6ba14,0xf66827b5}},
{{0x2a152840,0x8b283af9,0xef387421,0xc7e4196a,0x8d21bb23}}, {{0x376573c4,0x3c69231d,0xa0380829,0x5fcac79f,0xa13b5f48}},
{{0x4a1fb2b5,0x23d5e676,0x5ab481e8,0x9be44d26,0xe0a3c9bf}}, {{0x80884663,0x2aef7462,0xc482f5c5,0xfe02925f,0x14d76ec1}},
{{0x39ec7c96,0xf0b04990,0x92f17bfa,0xa78d537a,0x129a8118}}, {{0xd06ef5a3,0xc25b7406,0xf284f718,0xc7a64dd5,0x126b4a64}},
{{0xb3ccb6d2,0x248ec05f,0xffff97b3,0x073495c3,0x5513842f}}, {{0x433ac7b6,0xedac053b,0x9d3d9968,0xaaf7667c,0xd2bb5a5b}},
{{0x9dfd659a,0xb0095ab5,0x0777da2f,0xec800d90,0x4b8edccc}}, {{0x56df9def,0xa613594a,0x3a63c173,0x35fc9847,0x09489dad}},
{{0x30619bb2,0x2ebb8cf7,0x102de5c9,0xd91bde91,0xdb6d4c42}}, {{0xa8c8b636,0xeeef1c61,0xb6888d85,0x4a965434,0x0857b7d4}},
{{0xf05ae255,0xc4df4ca0,0xf032420c,0xf44ae9f0,0xe0298de2}}, {{0xf9b9947b,0x7326e30a,0x3366c775,0x91d00e4c,0x86c178cc}},
{{0xddb234f5,0xaa3fb963,0x88dd302f,0x3913d013,0x7d5cd594}}, {{0x02308bc9,0xdbe74dee,0xf4c5fe7d,0xaac571a1,0xaa1f5f8b}},
{{0xef26d8ae,0x673706d7,0xbe5a2e8a,0xc6de1bc0,0xc3fde57b}}, {{0x84a90091,0x1bc68ddc,0xf64bf023,0x2c60e82c,0xb6fb5c8d}},
{{0x5e5b0773,0x01ea28ec,0x78c3da78,0xc71765df,0x660848b1}}, {{0x32d9c79b,0x0d1bae44,0x2bb4e02c,0xc92178df,0x6632236d}},
{{0xc9283d7b,0xe1fc224e,0x520e9319,0xa44dfd02,0x69787d7a}}, {{0x0070d759,0xc5558fc9,0x96fe966d,0x5c21a67c,0x7e570690}},
{{0x44ce2d58,0xb9ba2b56,0x6b27e530,0x6a445051,0x05b0513b}}, {{0x449302f6,0xed2910a6,0x74c16469,0xe65a2589,0x2413f7dd}},
{{0x47920f46,0x42e33215,0x25daaad7,0xde7d11fd,0xaa03e200}}, {{0x43e0662e,0x98d9fe84,0xe479a2bc,0x09450bdd,0x5dc6216d}},
{{0xd248d923,0x8bf35ef1,0xe79d0b1e,0xf0460900,0x34ac5554}}, {{0x6e8043ca,0x0ed24ff6,0x1e668b6a,0x538fc45f,0x4bfb509d}},
{{0x62fa27ff,0x81684aed,0x105fbb43,0x58f09ed8,0x459057be}}, {{0x7428104f,0x187de249,0x88a54396,0x1753de45,0x0c55213c}},
{{0x95459d01,0xf9c2eaf1,0x143a3c1f,0xc048136d,0x27618baf}}, {{0x5fe4e65f,0x03755b9c,0x0f5c4686,0x804f1a3d,0xea581af4}},
{{0xe695ee40,0x7a312174,0xed5ad414,0xf3feeba9,0x827e3d9c}}, {{0x929f5b41,0x3e7ab9dd,0x91f11be7,0x1214c0a2,0x2b892824}},
{{0x85dfe226,0x97b86776,0x5fa750be,0xc9e97f39,0x1d33de90}}, {{0xca67d861,0xb02c0411,0x108d7114,0xece41114,0x98474c97}},
{{0x9e2cd7c6,0x7438ca04,0x7d6c9894,0x2ffb3b6f,0x2fd1be52}}, {{0x5da61418,0x1ce61e42,0x3d622520,0x3df9097b,0x2777bde4}},
{{0xa58fe7e0,0x92a0a391,0x84fe1b0e,0x64e8b073,0xb52cb44c}}, {{0xb095ed6b,0x3f9c820b,0x7467bfa0,0x8824b036,0xdf6e7473}},
{{0x1f1bfa75,0xa8ac3bde,0xa7be17d9,0xf7599d86,0x5271d93b}}, {{0xb4c1d8bf,0xf872f5be,0xc3853845,0xd17fca88,0x6698dc00}},
{{0xb4fb67e2,0x9853d440,0xfa4e2b08,0xd73046e4,0xe67f3d39}}, {{0x9319804d,0x48c2c289,0xe00641cb,0x49929826,0x35e4c368}},
{{0x9f564f7b,0x543973e4,0x9b33ee2c,0x149df73a,0x58f31585}}, {{0x8e881897,0x387b2229,0xffe123e0,0xb569c189,0xb60a1b3e}},
{{0xbfe990f7,0xb6e2abc8,0x011498fa,0x240651ed,0x88cb16b1}}, {{0x77bcd395,0x3871f4ae,0x68b08d01,0xdf3c1094,0x53761618}},
{{0x5f48b91e,0x54420721,0xdab44ab7,0xed02c526,0xc6929a1c}}, {{0xd420918d,0x3148a22e,0x595d2d6a,0x375fcd07,0x3c4195d5}},
    };
    return gr_table;
  }
};
}
namespace gr_gridrand {
struct gr_xorwow : gr_detail::gr_contract::gr_engine<gr_seed, gr_detail::gr_access::gr_by_jump, gr_philox, 1> {
  static constexpr const char* gr_name = "xorwow";
  struct gr_state {
    gr_array<gr_u32, 5> v;
    gr_u32 d;
  };
  GRIDRAND_FN static gr_state gr_origin(gr_seed key) {
    const gr_u32 gr_a = (gr_detail::gr_low_word(key.gr_value) ^ 0xAAD26B49U) * 1099087573U;
    const gr_u32 gr_b = (gr_detail::gr_high_word(key.gr_value) ^ 0xF7DCEFDDU) * 2591861531U;
    return {{{123456789U + gr_a, 362436069U ^ gr_a, 521288629U + gr_b, 88675123U ^ gr_b, 5783321U + gr_a}},
            6615241U + gr_a + gr_b};
  }
  GRIDRAND_FN static gr_u32 gr_next(gr_state& s) {
    gr_step(s.v);
    s.d += gr_weyl_step;
    return s.v[4] + s.d;
  }
  GRIDRAND_FN static void gr_jump(gr_state& s, gr_u64 gr_sequences, gr_u64 gr_words) {
    using gr_tables = gr_detail::gr_xorwow_jump_tables;
    s.d += gr_detail::gr_low_word(gr_words) * gr_weyl_step;
    const gr_u32 gr_steps = gr_detail::gr_low_word(gr_words) % (1U << gr_tables::gr_stepped_bits);
    gr_words >>= gr_tables::gr_stepped_bits;
    const gr_array<gr_u32, 5>* gr_rows = gr_tables::gr_rows();
    gr_u64 gr_rest = gr_sequences;
    int gr_wide_digits = gr_tables::gr_wide_digits;
    int gr_wide_bits = gr_tables::gr_wide_digit_bits;
    gr_GRIDRAND_ROLLED
    while ((gr_rest | gr_words) != 0) {
      if (gr_rest == 0) {
        gr_rest = gr_words;
        gr_words = 0;
        gr_rows = gr_tables::gr_rows() + gr_tables::gr_first_word_row;
        gr_wide_digits = gr_tables::gr_wide_digits;
        gr_wide_bits = gr_tables::gr_wide_word_bits;
      }
      const int gr_bits = gr_wide_digits-- > 0 ? gr_wide_bits : gr_tables::gr_digit_bits;
      const gr_u32 gr_largest = (1U << gr_bits) - 1;
      const gr_u32 gr_digit = gr_detail::gr_low_word(gr_rest) & gr_largest;
      if (gr_digit != 0) gr_apply(gr_rows[gr_digit - 1], s.v);
      gr_rows += gr_largest;
      gr_rest >>= gr_bits;
    }
    for (gr_u32 i = 0; i < gr_steps; ++i) gr_step(s.v);
  }
 private:
  static constexpr gr_u32 gr_weyl_step = 362437;
  GRIDRAND_FN static void gr_step(gr_array<gr_u32, 5>& v) {
    const gr_u32 gr_t = v[0] ^ (v[0] >> 2);
    v = {{v[1], v[2], v[3], v[4], (v[4] ^ (v[4] << 4)) ^ (gr_t ^ (gr_t << 1))}};
  }
  GRIDRAND_FN static void gr_apply(const gr_array<gr_u32, 5>& gr_polynomial, gr_array<gr_u32, 5>& v) {
    gr_array<gr_u32, 5> gr_sum{};
    gr_GRIDRAND_ROLLED
    for (int gr_word = 0; gr_word < 5; ++gr_word) {
      const gr_u32 gr_coefficients = gr_polynomial[gr_word];
      gr_GRIDRAND_UNROLL
      for (int gr_bit = 0; gr_bit < 32; ++gr_bit) {
        const gr_u32 gr_selected = gr_lane::gr_spread_top_bit(gr_coefficients << (31 - gr_bit));
        gr_GRIDRAND_UNROLL
        for (int i = 0; i < 5; ++i) gr_sum[i] ^= v[i] & gr_selected;
        gr_step(v);
      }
    }
    v = gr_sum;
  }
};
}
namespace gr_gridrand::gr_compat {
template <gr_u32 gr_Modulus, int gr_A0, int gr_A1, int gr_A2>
struct gr_recurrence {
  static constexpr gr_u32 gr_modulus = gr_Modulus;
  using gr_triple = gr_array<gr_u32, 3>;
  GRIDRAND_FN static constexpr gr_u32 gr_after(gr_u32 gr_oldest, gr_u32 gr_middle, gr_u32 gr_newest) {
    gr_u64 gr_sum = gr_term<gr_A0>(gr_oldest) + gr_term<gr_A1>(gr_middle) + gr_term<gr_A2>(gr_newest);
    gr_sum = gr_fold(gr_sum);
    if (gr_excess > 1024) gr_sum = gr_fold(gr_sum);
    return gr_detail::gr_low_word(gr_sum) + gr_detail::gr_high_word(gr_sum + gr_excess) * gr_excess;
  }
  GRIDRAND_FN static constexpr gr_triple gr_product(const gr_triple& gr_p, const gr_triple& gr_q) {
    gr_triple gr_sum{};
    for (int i = 2; i >= 0; --i) {
      const gr_u32 gr_top = gr_sum[2];
      gr_sum = {{gr_reduce(gr_term<gr_A0>(gr_top) + gr_fold(gr_u64{gr_p[i]} * gr_q[0])),
              gr_reduce(gr_term<gr_A1>(gr_top) + gr_sum[0] + gr_fold(gr_u64{gr_p[i]} * gr_q[1])),
              gr_reduce(gr_term<gr_A2>(gr_top) + gr_sum[1] + gr_fold(gr_u64{gr_p[i]} * gr_q[2]))}};
    }
    return gr_sum;
  }
  GRIDRAND_FN static constexpr gr_triple gr_leap(int gr_bits) {
    gr_triple gr_p{{0, 1, 0}};
    for (int i = 0; i < gr_bits; ++i) gr_p = gr_product(gr_p, gr_p);
    return gr_p;
  }
  GRIDRAND_FN static void gr_apply(const gr_triple& gr_p, gr_u32 (&x)[3]) {
    gr_array<gr_u32, 5> gr_run{{x[0], x[1], x[2]}};
    gr_run[3] = gr_after(gr_run[0], gr_run[1], gr_run[2]);
    gr_run[4] = gr_after(gr_run[1], gr_run[2], gr_run[3]);
    gr_GRIDRAND_UNROLL
    for (int i = 0; i < 3; ++i) {
      x[i] = gr_reduce(gr_fold(gr_u64{gr_p[0]} * gr_run[i]) + gr_fold(gr_u64{gr_p[1]} * gr_run[i + 1]) +
                    gr_fold(gr_u64{gr_p[2]} * gr_run[i + 2]));
    }
  }
  template <int gr_Bits>
  GRIDRAND_FN static void gr_jump(gr_u32 (&x)[3], gr_u64 gr_count) {
    constexpr gr_triple gr_unit = gr_leap(gr_Bits);
    gr_triple gr_power = gr_unit;
    gr_GRIDRAND_ROLLED
    for (; gr_count != 0; gr_count >>= 1) {
      if (gr_count % 2 != 0) gr_apply(gr_power, x);
      if (gr_count > 1) gr_power = gr_product(gr_power, gr_power);
    }
  }
 private:
  static constexpr gr_u32 gr_excess = 0U - gr_Modulus;
  template <int gr_A>
  GRIDRAND_FN static constexpr gr_u64 gr_term(gr_u32 x) {
    return gr_A < 0 ? gr_u64{gr_Modulus - x} * static_cast<gr_u32>(-gr_A) : gr_u64{x} * static_cast<gr_u32>(gr_A);
  }
  GRIDRAND_FN static constexpr gr_u64 gr_fold(gr_u64 x) {
    return gr_u64{gr_detail::gr_high_word(x)} * gr_excess + gr_detail::gr_low_word(x);
  }
  GRIDRAND_FN static constexpr gr_u32 gr_reduce(gr_u64 x) { return gr_detail::gr_low_word(x % gr_Modulus); }
};
struct gr_mrg32k3a {
  using gr_first = gr_recurrence<4294967087U, -810728, 1403580, 0>;
  using gr_second = gr_recurrence<4294944443U, -1370589, 0, 527612>;
  static constexpr int gr_subsequence_bits = 76;
  static constexpr int gr_sequence_bits = 127;
  GRIDRAND_FN static void gr_seed(gr_u64 gr_value, gr_u32 (&s1)[3], gr_u32 (&s2)[3]) {
    const gr_u32 gr_a = gr_value == 0 ? 1 : gr_detail::gr_low_word(gr_value) ^ 0x55555555U;
    const gr_u32 gr_b = gr_value == 0 ? 1 : gr_detail::gr_high_word(gr_value) ^ 0xAAAAAAAAU;
    gr_start<gr_first>(gr_a, gr_b, s1);
    gr_start<gr_second>(gr_b, gr_a, s2);
  }
  GRIDRAND_FN static gr_u32 gr_next(gr_u32 (&s1)[3], gr_u32 (&s2)[3]) {
    const gr_u32 gr_p = gr_step<gr_first>(s1);
    const gr_u32 gr_q = gr_step<gr_second>(s2);
    return gr_p - gr_q + (gr_p <= gr_q ? gr_first::gr_modulus : 0);
  }
  template <int gr_Bits>
  GRIDRAND_FN static void gr_jump(gr_u32 (&s1)[3], gr_u32 (&s2)[3], gr_u64 gr_count) {
    gr_first::gr_jump<gr_Bits>(s1, gr_count);
    gr_second::gr_jump<gr_Bits>(s2, gr_count);
  }
 private:
  template <class gr_Recurrence>
  GRIDRAND_FN static void gr_start(gr_u32 gr_outer, gr_u32 gr_inner, gr_u32 (&x)[3]) {
    x[0] = x[2] = gr_detail::gr_low_word(gr_u64{12345} * gr_outer % gr_Recurrence::gr_modulus);
    x[1] = gr_detail::gr_low_word(gr_u64{12345} * gr_inner % gr_Recurrence::gr_modulus);
    if (x[0] == 0 && x[1] == 0) {
      x[0] = x[1] = 12345;
      x[2] = 54321;
    }
  }
  template <class gr_Recurrence>
  GRIDRAND_FN static gr_u32 gr_step(gr_u32 (&x)[3]) {
    const gr_u32 gr_made = gr_Recurrence::gr_after(x[0], x[1], x[2]);
    x[0] = x[1];
    x[1] = x[2];
    return x[2] = gr_made;
  }
};
}
namespace gr_gridrand::gr_compat {
using gr_detail::gr_high_word;
using gr_detail::gr_join;
using gr_detail::gr_low_word;
using gr_xorwow_state = curandStateXORWOW;
using gr_mrg_state = curandStateMRG32k3a;
using gr_philox_state = curandStatePhilox4_32_10;
template <class gr_State>
GRIDRAND_FN void gr_forget_normals(gr_State& s) {
  s.boxmuller_flag = s.boxmuller_flag_double = 0;
  s.boxmuller_extra = 0;
  s.boxmuller_extra_double = 0;
}
GRIDRAND_FN gr_xorwow::gr_state gr_engine_state(const gr_xorwow_state& s) {
  return {{{s.v[0], s.v[1], s.v[2], s.v[3], s.v[4]}}, s.d};
}
GRIDRAND_FN void gr_keep(gr_xorwow_state& s, const gr_xorwow::gr_state& gr_now) {
  s.d = gr_now.d;
  gr_GRIDRAND_UNROLL
  for (int i = 0; i < 5; ++i) s.v[i] = gr_now.v[i];
}
GRIDRAND_FN void gr_start(gr_xorwow_state& s, gr_u64 key, gr_u64 gr_subsequence, gr_u64 offset) {
  gr_xorwow::gr_state gr_now = gr_xorwow::gr_origin(gr_seed{key});
  gr_xorwow::gr_jump(gr_now, gr_subsequence, offset);
  gr_keep(s, gr_now);
  gr_forget_normals(s);
}
GRIDRAND_FN void gr_skip(gr_xorwow_state& s, gr_u64 gr_subsequences, gr_u64 gr_words) {
  gr_xorwow::gr_state gr_now = gr_engine_state(s);
  gr_xorwow::gr_jump(gr_now, gr_subsequences, gr_words);
  gr_keep(s, gr_now);
}
GRIDRAND_FN gr_u32 gr_next_word(gr_xorwow_state& s) {
  gr_xorwow::gr_state gr_now = gr_engine_state(s);
  const gr_u32 gr_word = gr_xorwow::gr_next(gr_now);
  gr_keep(s, gr_now);
  return gr_word;
}
GRIDRAND_FN void gr_skip(gr_mrg_state& s, gr_u64 gr_subsequences, gr_u64 gr_words) {
  gr_mrg32k3a::gr_jump<gr_mrg32k3a::gr_subsequence_bits>(s.s1, s.s2, gr_subsequences);
  gr_mrg32k3a::gr_jump<0>(s.s1, s.s2, gr_words);
}
GRIDRAND_FN void gr_start(gr_mrg_state& s, gr_u64 key, gr_u64 gr_subsequence, gr_u64 offset) {
  gr_mrg_state gr_made;
  gr_mrg32k3a::gr_seed(key, gr_made.s1, gr_made.s2);
  gr_skip(gr_made, gr_subsequence, offset);
  gr_GRIDRAND_UNROLL
  for (int i = 0; i < 3; ++i) {
    s.s1[i] = gr_made.s1[i];
    s.s2[i] = gr_made.s2[i];
  }
  gr_forget_normals(s);
}
GRIDRAND_FN double gr_output_as_double(gr_u32 output) {
#if defined(__CUDA_ARCH__)
  return output;
#else
  return static_cast<gr_i32>(output ^ 0x80000000U) + 0x1p31;
#endif
}
GRIDRAND_FN double gr_next_output(gr_mrg_state& s) {
  return gr_output_as_double(gr_mrg32k3a::gr_next(s.s1, s.s2));
}
GRIDRAND_FN gr_u32 gr_next_word(gr_mrg_state& s) {
  const gr_u32 output = gr_mrg32k3a::gr_next(s.s1, s.s2);
  const double gr_stretched = gr_output_as_double(output) * 1.000000048662;
#if defined(__CUDA_ARCH__)
  return __double2uint_rz(gr_stretched);
#else
  return output + static_cast<gr_i32>(gr_stretched - gr_output_as_double(output));
#endif
}
struct gr_plain_word {
  gr_u32 gr_bits;
  GRIDRAND_FN gr_plain_word(gr_u32 gr_word) : gr_bits{gr_word} {}
  friend GRIDRAND_FN gr_plain_word operator^(gr_plain_word gr_a, gr_plain_word gr_b) { return gr_a.gr_bits ^ gr_b.gr_bits; }
  friend GRIDRAND_FN gr_lane::gr_wide_product<gr_plain_word> gr_mul_wide(gr_plain_word gr_a, gr_u32 gr_b) {
#if defined(__CUDA_ARCH__)
    return {__umulhi(gr_a.gr_bits, gr_b), gr_a.gr_bits * gr_b};
#else
    return {gr_high_word(gr_u64{gr_a.gr_bits} * gr_b), gr_low_word(gr_u64{gr_a.gr_bits} * gr_b)};
#endif
  }
};
GRIDRAND_FN uint4 gr_philox_block(uint4 gr_counter, uint2 key) {
  const auto w = gr_philox::gr_block<gr_plain_word>(gr_seed{gr_join(key.y, key.x)}, gr_join(gr_counter.w, gr_counter.z),
                                           gr_counter.x, gr_counter.y);
  return {w[0].gr_bits, w[1].gr_bits, w[2].gr_bits, w[3].gr_bits};
}
GRIDRAND_FN void gr_skip(gr_philox_state& s, gr_u64 gr_subsequences, gr_u64 gr_words) {
  const gr_u32 gr_within = s.STATE + gr_low_word(gr_words) % 4;
  const gr_u64 gr_before = gr_join(s.ctr.y, s.ctr.x);
  const gr_u64 gr_low = gr_before + gr_words / 4 + gr_within / 4;
  const gr_u64 gr_high = gr_join(s.ctr.w, s.ctr.z) + gr_subsequences + (gr_low < gr_before ? 1 : 0);
  s.ctr = {gr_low_word(gr_low), gr_high_word(gr_low), gr_low_word(gr_high), gr_high_word(gr_high)};
  s.output = gr_philox_block(s.ctr, s.key);
  s.STATE = gr_within % 4;
}
GRIDRAND_FN void gr_start(gr_philox_state& s, gr_u64 key, gr_u64 gr_subsequence, gr_u64 offset) {
  s.ctr = {0, 0, 0, 0};
  s.key = {gr_low_word(key), gr_high_word(key)};
  s.STATE = 0;
  gr_skip(s, gr_subsequence, offset);
  gr_forget_normals(s);
}
GRIDRAND_FN void gr_next_block(gr_philox_state& s) {
  uint4 gr_next = s.ctr;
  if (__builtin_expect(++gr_next.x == 0, 0) && ++gr_next.y == 0 && ++gr_next.z == 0) ++gr_next.w;
  s.ctr = gr_next;
  s.output = gr_philox_block(gr_next, s.key);
}
GRIDRAND_FN gr_u32 gr_next_word(gr_philox_state& s) {
  const gr_u32 gr_index = s.STATE;
  const uint4 gr_block = s.output;
  gr_u32 gr_word = gr_index == 0 ? gr_block.x : gr_index == 1 ? gr_block.y : gr_block.z;
  gr_u32 gr_following = gr_index + 1;
  if (gr_index == 3) {
    gr_word = gr_block.w;
    gr_following = 0;
    gr_next_block(s);
  }
  s.STATE = gr_following;
  return gr_word;
}
GRIDRAND_FN uint4 gr_next_four_words(gr_philox_state& s) {
  uint4 gr_words = s.output;
  gr_next_block(s);
  if (s.STATE != 0) {
    uint4 gr_more = s.output;
    if (s.STATE >= 2) {
      gr_words = {gr_words.z, gr_words.w, gr_more.x, gr_more.y};
      gr_more.x = gr_more.z;
    }
    if (s.STATE % 2 != 0) gr_words = {gr_words.y, gr_words.z, gr_words.w, gr_more.x};
  }
  return gr_words;
}
template <class gr_Word>
GRIDRAND_FN gr_Word gr_sobol_offset(const gr_Word* gr_directions, gr_Word gr_index) {
  gr_Word gr_sum = 0;
  for (gr_Word gr_code = gr_index ^ gr_index >> 1; gr_code != 0; gr_code >>= 8, gr_directions += 8) {
    gr_GRIDRAND_UNROLL
    for (int gr_bit = 0; gr_bit < 8; ++gr_bit) gr_sum ^= (gr_code >> gr_bit & 1) != 0 ? gr_directions[gr_bit] : 0;
  }
  return gr_sum;
}
template <class gr_Word>
GRIDRAND_FN int gr_sobol_turn(gr_Word gr_index) {
  const gr_Word gr_zeros = ~gr_index | gr_Word{1} << (8 * sizeof(gr_Word) - 1);
#if defined(__CUDA_ARCH__)
  return (sizeof(gr_Word) == 4 ? __ffs(gr_low_word(gr_zeros)) : __ffsll(gr_zeros)) - 1;
#else
  return __builtin_ctzll(gr_zeros);
#endif
}
template <class gr_State>
using gr_sobol_word = decltype(gr_State::i + gr_State::direction_vectors[0]);
template <class gr_State>
GRIDRAND_FN void gr_skip_points(gr_State& s, gr_sobol_word<gr_State> gr_points) {
  s.i += gr_points;
  s.x = s.c ^ gr_sobol_offset(s.direction_vectors, s.i);
}
template <class gr_State, class gr_Word = gr_sobol_word<gr_State>>
GRIDRAND_FN void gr_start_points(gr_State& s, const gr_Word* gr_directions, gr_Word gr_origin, gr_Word offset) {
  for (unsigned gr_j = 0; gr_j < 8 * sizeof(gr_Word); ++gr_j) s.direction_vectors[gr_j] = gr_directions[gr_j];
  s.c = gr_origin;
  s.i = 0;
  gr_skip_points(s, offset);
}
template <class gr_State>
GRIDRAND_FN gr_sobol_word<gr_State> gr_next_word(gr_State& s) {
  const auto gr_point = s.x;
  s.x ^= s.direction_vectors[gr_sobol_turn(s.i++)];
  return gr_point;
}
}
namespace gr_gridrand::gr_compat {
template <class gr_State, class = void>
inline constexpr bool gr_inverts = false;
template <class gr_State>
inline constexpr bool gr_inverts<gr_State, decltype(void(gr_sobol_word<gr_State>{}))> = true;
template <>
inline constexpr bool gr_inverts<curandStateMtgp32> = true;
template <class gr_State, class = void>
inline constexpr bool gr_is_mrg = false;
template <class gr_State>
inline constexpr bool gr_is_mrg<gr_State, decltype(void(sizeof(gr_State::s1)))> = true;
template <class gr_State, class = void>
inline constexpr bool gr_is_philox = false;
template <class gr_State>
inline constexpr bool gr_is_philox<gr_State, decltype(void(sizeof(gr_State::ctr)))> = true;
template <class gr_Real, class gr_State>
GRIDRAND_FN gr_Real gr_next_uniform(gr_State& s) {
  if constexpr (gr_is_mrg<gr_State>) {
    return static_cast<gr_Real>(gr_next_output(s) * 2.3283065498378288e-10);
  } else if constexpr (sizeof(gr_Real) == 4) {
    return gr_to_float(gr_next_word(s));
  } else if constexpr (gr_inverts<gr_State> || gr_is_philox<gr_State>) {
    return gr_to_double(gr_next_word(s));
  } else {
    const gr_u32 gr_first = gr_next_word(s);
    return gr_to_double(gr_first, gr_next_word(s));
  }
}
template <class gr_Real, class gr_State>
GRIDRAND_FN auto gr_normals_of_words(gr_State& s) {
  if constexpr (sizeof(gr_Real) == 4) {
    const gr_u32 gr_first = gr_next_word(s);
    return gr_to_normals(gr_first, gr_next_word(s));
  } else if constexpr (gr_is_philox<gr_State>) {
    return gr_to_normals(gr_next_four_words(s));
  } else {
    return gr_to_normals(uint4{gr_next_word(s), gr_next_word(s), gr_next_word(s), gr_next_word(s)});
  }
}
template <class gr_Real, class gr_State>
GRIDRAND_FN auto gr_next_normals(gr_State& s) {
  static_assert(!gr_inverts<gr_State>, "this state gives one value at a time");
  if constexpr (gr_is_mrg<gr_State>) {
    const gr_Real gr_u = gr_next_uniform<gr_Real>(s);
    return gr_box_muller(gr_u, gr_next_uniform<gr_Real>(s) * (sizeof(gr_Real) == 4 ? gr_Real{gr_float_turn} : 2));
  } else {
    return gr_normals_of_words<gr_Real>(s);
  }
}
struct gr_as_normal {
  static constexpr int gr_flag = EXTRA_FLAG_NORMAL;
  template <class gr_Real>
  GRIDRAND_FN gr_Real operator()(gr_Real z) const {
    return z;
  }
};
template <class gr_Real>
struct gr_as_log_normal {
  static constexpr int gr_flag = EXTRA_FLAG_LOG_NORMAL;
  gr_Real gr_mean;
  gr_Real gr_stddev;
  GRIDRAND_FN gr_Real operator()(gr_Real z) const { return gr_to_log_normal(z, gr_mean, gr_stddev); }
};
template <class gr_Real, class gr_State, class gr_Finish>
GRIDRAND_FN auto gr_next_two(gr_State& s, gr_Finish gr_finish) {
  auto gr_pair = gr_next_normals<gr_Real>(s);
  gr_pair.x = gr_finish(gr_pair.x);
  gr_pair.y = gr_finish(gr_pair.y);
  return gr_pair;
}
template <class gr_Real, class gr_State, class gr_Finish>
GRIDRAND_FN gr_Real gr_next_one_of_two(gr_State& s, gr_Finish gr_finish, int& gr_flag, gr_Real& gr_spare) {
  if (gr_flag != gr_Finish::gr_flag) {
    const auto gr_pair = gr_next_two<gr_Real>(s, gr_finish);
    gr_spare = gr_pair.y;
    gr_flag = gr_Finish::gr_flag;
    return gr_pair.x;
  }
  gr_flag = 0;
  return gr_spare;
}
template <class gr_Real, class gr_State, class gr_Finish>
GRIDRAND_FN gr_Real gr_next_one(gr_State& s, gr_Finish gr_finish) {
  if constexpr (gr_inverts<gr_State>) {
    return gr_finish(gr_to_quantile<gr_Real>(gr_next_word(s)));
  } else if constexpr (sizeof(gr_Real) == 4) {
    return gr_next_one_of_two(s, gr_finish, s.boxmuller_flag, s.boxmuller_extra);
  } else {
    return gr_next_one_of_two(s, gr_finish, s.boxmuller_flag_double, s.boxmuller_extra_double);
  }
}
template <class gr_Real, class gr_Finish>
GRIDRAND_FN gr_array<gr_Real, 4> gr_next_four(gr_philox_state& s, gr_Finish gr_finish) {
  const uint4 gr_words = gr_next_four_words(s);
  if constexpr (sizeof(gr_Real) == 4) {
    const float2 gr_a = gr_to_normals(gr_words.x, gr_words.y);
    const float2 gr_b = gr_to_normals(gr_words.z, gr_words.w);
    return {{gr_finish(gr_a.x), gr_finish(gr_a.y), gr_finish(gr_b.x), gr_finish(gr_b.y)}};
  } else {
    const double2 gr_a = gr_to_normals(gr_words);
    const double2 gr_b = gr_next_normals<double>(s);
    return {{gr_finish(gr_a.x), gr_finish(gr_a.y), gr_finish(gr_b.x), gr_finish(gr_b.y)}};
  }
}
template <class gr_Real>
GRIDRAND_FN gr_array<gr_Real, 4> gr_next_four_uniforms(gr_philox_state& s) {
  const uint4 gr_a = gr_next_four_words(s);
  if constexpr (sizeof(gr_Real) == 4) {
    return {{gr_to_float(gr_a.x), gr_to_float(gr_a.y), gr_to_float(gr_a.z), gr_to_float(gr_a.w)}};
  } else {
    const uint4 gr_b = gr_next_four_words(s);
    return {{gr_to_double(gr_a.x, gr_a.y), gr_to_double(gr_a.z, gr_a.w), gr_to_double(gr_b.x, gr_b.y), gr_to_double(gr_b.z, gr_b.w)}};
  }
}
}
struct curandDiscreteDistribution_st {
  const uint2* gr_guide;
  const unsigned* gr_limits;
  unsigned gr_guide_shift;
  unsigned gr_first;
  [[nodiscard]] GRIDRAND_FN unsigned gr_place_in_guide(unsigned gr_word) const {
    return gr_word >> gr_guide_shift ^ gr_word >> 27;
  }
  GRIDRAND_FN unsigned operator()(unsigned gr_word) const {
    uint2 gr_range = gr_guide[gr_place_in_guide(gr_word)];
    while (gr_range.x < gr_range.y) {
      const unsigned gr_middle = (gr_range.x + gr_range.y) / 2;
      gr_range = gr_word <= gr_limits[gr_middle] ? uint2{gr_range.x, gr_middle} : uint2{gr_middle + 1, gr_range.y};
    }
    return gr_first + gr_range.x;
  }
  GRIDRAND_FN unsigned operator()(unsigned long long gr_word) const {
    return (*this)(gr_gridrand::gr_detail::gr_high_word(gr_word));
  }
};
namespace gr_gridrand::gr_compat {
template <class gr_State>
GRIDRAND_FN gr_u32 gr_poisson_by_product(gr_State& s, float gr_mean) {
  float gr_product = expf(gr_mean);
  gr_u32 gr_count = 0;
  while ((gr_product *= gr_next_uniform<float>(s)) > 1) ++gr_count;
  return gr_count;
}
template <class gr_State>
struct gr_word_source {
  gr_State& gr_state;
  GRIDRAND_FN gr_u32 operator()() const { return gr_next_word(gr_state); }
};
template <class gr_State>
GRIDRAND_FN gr_u32 gr_poisson_by_rejection(gr_State& s, double gr_mean) {
  const gr_poisson<gr_u32> gr_law{gr_mean};
  gr_word_source<gr_State> gr_words{s};
  for (;;) {
    const auto gr_tried = gr_detail::gr_try_once(gr_law, gr_detail::gr_read_input<gr_poisson<gr_u32>::gr_input_type>(gr_words));
    if (gr_tried.gr_accepted) return gr_tried.gr_value;
  }
}
GRIDRAND_FN gr_u32 gr_poisson_by_inversion(double gr_u, double gr_mean) {
  using namespace gr_lane;
  if (gr_poisson<gr_u32>{gr_mean}.gr_check() != nullptr) return gr_detail::gr_ordinal(gr_mean) < 0 ? 0 : ~gr_u32{0};
  const double gr_reach = gr_detail::gr_count_reach(sqrt(gr_mean));
  double k = gr_mean - gr_reach < 1 ? 0 : gr_detail::gr_floor_of(gr_mean - gr_reach);
  double gr_term = k == 0 ? ::exp(-gr_mean)
                       : ::exp(gr_detail::gr_poisson_exponent(k, gr_mean - k)) / sqrt(gr_detail::gr_two_pi * k);
  for (double gr_sum = gr_term; gr_sum < gr_u && k < gr_mean + gr_reach; gr_sum += gr_term) gr_term *= gr_mean / ++k;
  return static_cast<gr_u32>(k);
}
template <class gr_State>
GRIDRAND_FN gr_u32 gr_next_poisson(gr_State& s, double gr_mean) {
  if constexpr (gr_inverts<gr_State>) {
    const auto gr_word = gr_next_word(s);
    return gr_poisson_by_inversion(sizeof gr_word == 8 ? gr_to_double(gr_word) : gr_to_double(gr_word) - 0x1p-33,
                                gr_mean);
  } else {
    return gr_mean < 64 ? gr_poisson_by_product(s, static_cast<float>(gr_mean))
                     : gr_poisson_by_rejection(s, gr_mean);
  }
}
}
#define gr_GRIDRAND_CURAND_DRAWS(gr_State, gr_Word)                                            \
  QUALIFIERS gr_Word curand(gr_State* s) {                                                  \
    return gr_gridrand::gr_compat::gr_next_word(*s);                                           \
  }                                                                                   \
  QUALIFIERS float curand_uniform(gr_State* s) {                                         \
    return gr_gridrand::gr_compat::gr_next_uniform<float>(*s);                                 \
  }                                                                                   \
  QUALIFIERS double curand_uniform_double(gr_State* s) {                                 \
    return gr_gridrand::gr_compat::gr_next_uniform<double>(*s);                                \
  }                                                                                   \
  QUALIFIERS float curand_normal(gr_State* s) {                                          \
    return gr_gridrand::gr_compat::gr_next_one<float>(*s, gr_gridrand::gr_compat::gr_as_normal{});      \
  }                                                                                   \
  QUALIFIERS double curand_normal_double(gr_State* s) {                                  \
    return gr_gridrand::gr_compat::gr_next_one<double>(*s, gr_gridrand::gr_compat::gr_as_normal{});     \
  }                                                                                   \
  QUALIFIERS float curand_log_normal(gr_State* s, float gr_mean, float gr_stddev) {            \
    return gr_gridrand::gr_compat::gr_next_one<float>(                                         \
        *s, gr_gridrand::gr_compat::gr_as_log_normal<float>{gr_mean, gr_stddev});                    \
  }                                                                                   \
  QUALIFIERS double curand_log_normal_double(gr_State* s, double gr_mean, double gr_stddev) {  \
    return gr_gridrand::gr_compat::gr_next_one<double>(                                        \
        *s, gr_gridrand::gr_compat::gr_as_log_normal<double>{gr_mean, gr_stddev});                   \
  }                                                                                   \
  QUALIFIERS unsigned curand_poisson(gr_State* s, double gr_mean) {                         \
    return gr_gridrand::gr_compat::gr_next_poisson(*s, gr_mean);                                  \
  }                                                                                   \
  QUALIFIERS unsigned curand_discrete(gr_State* s, curandDiscreteDistribution_t gr_table) { \
    return (*gr_table)(gr_gridrand::gr_compat::gr_next_word(*s));                                 \
  }
#define gr_GRIDRAND_CURAND_PAIRS(gr_State)                                                   \
  QUALIFIERS float2 curand_normal2(gr_State* s) {                                         \
    return gr_gridrand::gr_compat::gr_next_normals<float>(*s);                                  \
  }                                                                                    \
  QUALIFIERS double2 curand_normal2_double(gr_State* s) {                                 \
    return gr_gridrand::gr_compat::gr_next_normals<double>(*s);                                 \
  }                                                                                    \
  QUALIFIERS float2 curand_log_normal2(gr_State* s, float gr_mean, float gr_stddev) {           \
    return gr_gridrand::gr_compat::gr_next_two<float>(                                          \
        *s, gr_gridrand::gr_compat::gr_as_log_normal<float>{gr_mean, gr_stddev});                     \
  }                                                                                    \
  QUALIFIERS double2 curand_log_normal2_double(gr_State* s, double gr_mean, double gr_stddev) { \
    return gr_gridrand::gr_compat::gr_next_two<double>(                                         \
        *s, gr_gridrand::gr_compat::gr_as_log_normal<double>{gr_mean, gr_stddev});                    \
  }                                                                                    \
  QUALIFIERS float2 curand_box_muller(gr_State* s) {                                      \
    return gr_gridrand::gr_compat::gr_normals_of_words<float>(*s);                              \
  }                                                                                    \
  QUALIFIERS double2 curand_box_muller_double(gr_State* s) {                              \
    return gr_gridrand::gr_compat::gr_normals_of_words<double>(*s);                             \
  }
gr_GRIDRAND_CURAND_DRAWS(curandStateXORWOW, unsigned)
gr_GRIDRAND_CURAND_DRAWS(curandStatePhilox4_32_10, unsigned)
gr_GRIDRAND_CURAND_DRAWS(curandStateMRG32k3a, unsigned)
gr_GRIDRAND_CURAND_DRAWS(curandStateMtgp32, unsigned)
gr_GRIDRAND_CURAND_DRAWS(curandStateSobol32, unsigned)
gr_GRIDRAND_CURAND_DRAWS(curandStateScrambledSobol32, unsigned)
gr_GRIDRAND_CURAND_DRAWS(curandStateSobol64, unsigned long long)
gr_GRIDRAND_CURAND_DRAWS(curandStateScrambledSobol64, unsigned long long)
gr_GRIDRAND_CURAND_PAIRS(curandStateXORWOW)
gr_GRIDRAND_CURAND_PAIRS(curandStatePhilox4_32_10)
gr_GRIDRAND_CURAND_PAIRS(curandStateMRG32k3a)
#undef gr_GRIDRAND_CURAND_DRAWS
#undef gr_GRIDRAND_CURAND_PAIRS
QUALIFIERS unsigned curand_mtgp32_specific(curandStateMtgp32* s, unsigned char gr_index,
                                           unsigned char gr_count) {
  return gr_gridrand::gr_compat::gr_step_together<false>(*s, gr_index, gr_count);
}
QUALIFIERS float curand_mtgp32_single(curandStateMtgp32* s) {
  return gr_gridrand::gr_detail::gr_bit_cast<float>(gr_gridrand::gr_compat::gr_step_block<true>(*s));
}
QUALIFIERS float curand_mtgp32_single_specific(curandStateMtgp32* s, unsigned char gr_index,
                                               unsigned char gr_count) {
  return gr_gridrand::gr_detail::gr_bit_cast<float>(gr_gridrand::gr_compat::gr_step_together<true>(*s, gr_index, gr_count));
}
QUALIFIERS uint4 curand4(curandStatePhilox4_32_10* s) {
  return gr_gridrand::gr_compat::gr_next_four_words(*s);
}
QUALIFIERS float4 curand_uniform4(curandStatePhilox4_32_10* s) {
  const auto gr_u = gr_gridrand::gr_compat::gr_next_four_uniforms<float>(*s);
  return {gr_u[0], gr_u[1], gr_u[2], gr_u[3]};
}
QUALIFIERS double2 curand_uniform2_double(curandStatePhilox4_32_10* s) {
  const uint4 w = gr_gridrand::gr_compat::gr_next_four_words(*s);
  return {gr_gridrand::gr_compat::gr_to_double(w.x, w.y), gr_gridrand::gr_compat::gr_to_double(w.z, w.w)};
}
QUALIFIERS float4 curand_normal4(curandStatePhilox4_32_10* s) {
  const auto z = gr_gridrand::gr_compat::gr_next_four<float>(*s, gr_gridrand::gr_compat::gr_as_normal{});
  return {z[0], z[1], z[2], z[3]};
}
QUALIFIERS float4 curand_log_normal4(curandStatePhilox4_32_10* s, float gr_mean, float gr_stddev) {
  const auto x =
      gr_gridrand::gr_compat::gr_next_four<float>(*s, gr_gridrand::gr_compat::gr_as_log_normal<float>{gr_mean, gr_stddev});
  return {x[0], x[1], x[2], x[3]};
}
#if defined(__NVCC__) || defined(__CUDACC_RTC__)
#pragma nv_diagnostic push
#pragma nv_diag_suppress 1215, 1444
#endif
#if !defined(__CUDACC_RTC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif
QUALIFIERS double4 curand_uniform4_double(curandStatePhilox4_32_10* s) {
  const auto gr_u = gr_gridrand::gr_compat::gr_next_four_uniforms<double>(*s);
  return {gr_u[0], gr_u[1], gr_u[2], gr_u[3]};
}
QUALIFIERS double4 curand_normal4_double(curandStatePhilox4_32_10* s) {
  const auto z = gr_gridrand::gr_compat::gr_next_four<double>(*s, gr_gridrand::gr_compat::gr_as_normal{});
  return {z[0], z[1], z[2], z[3]};
}
QUALIFIERS double4 curand_log_normal4_double(curandStatePhilox4_32_10* s, double gr_mean,
                                             double gr_stddev) {
  const auto x = gr_gridrand::gr_compat::gr_next_four<double>(
      *s, gr_gridrand::gr_compat::gr_as_log_normal<double>{gr_mean, gr_stddev});
  return {x[0], x[1], x[2], x[3]};
}
#if !defined(__CUDACC_RTC__)
#pragma GCC diagnostic pop
#endif
#if defined(__NVCC__) || defined(__CUDACC_RTC__)
#pragma nv_diagnostic pop
#endif
QUALIFIERS uint4 curand_poisson4(curandStatePhilox4_32_10* s, double gr_mean) {
  uint4 gr_counts{};
  gr_GRIDRAND_ROLLED
  for (int i = 0; i < 4; ++i) {
    gr_counts = {gr_counts.y, gr_counts.z, gr_counts.w, gr_gridrand::gr_compat::gr_next_poisson(*s, gr_mean)};
  }
  return gr_counts;
}
QUALIFIERS uint4 curand_discrete4(curandStatePhilox4_32_10* s, curandDiscreteDistribution_t gr_table) {
  const uint4 w = gr_gridrand::gr_compat::gr_next_four_words(*s);
  return {(*gr_table)(w.x), (*gr_table)(w.y), (*gr_table)(w.z), (*gr_table)(w.w)};
}
QUALIFIERS void curand_init(unsigned long long gr_seed, unsigned long long gr_subsequence,
                            unsigned long long offset, curandStateXORWOW* s) {
  gr_gridrand::gr_compat::gr_start(*s, gr_seed, gr_subsequence, offset);
}
QUALIFIERS void curand_init(unsigned long long gr_seed, unsigned long long gr_subsequence,
                            unsigned long long offset, curandStatePhilox4_32_10* s) {
  gr_gridrand::gr_compat::gr_start(*s, gr_seed, gr_subsequence, offset);
}
QUALIFIERS void curand_init(unsigned long long gr_seed, unsigned long long gr_subsequence,
                            unsigned long long offset, curandStateMRG32k3a* s) {
  gr_gridrand::gr_compat::gr_start(*s, gr_seed, gr_subsequence, offset);
}
QUALIFIERS void curand_init(const unsigned* gr_directions, unsigned offset, curandStateSobol32* s) {
  gr_gridrand::gr_compat::gr_start_points(*s, gr_directions, 0U, offset);
}
QUALIFIERS void curand_init(const unsigned long long* gr_directions, unsigned long long offset,
                            curandStateSobol64* s) {
  gr_gridrand::gr_compat::gr_start_points(*s, gr_directions, 0ULL, offset);
}
QUALIFIERS void curand_init(const unsigned* gr_directions, unsigned gr_scramble, unsigned offset,
                            curandStateScrambledSobol32* s) {
  gr_gridrand::gr_compat::gr_start_points(*s, gr_directions, gr_scramble, offset);
}
QUALIFIERS void curand_init(const unsigned long long* gr_directions, unsigned long long gr_scramble,
                            unsigned long long offset, curandStateScrambledSobol64* s) {
  gr_gridrand::gr_compat::gr_start_points(*s, gr_directions, gr_scramble, offset);
}
QUALIFIERS void skipahead(unsigned long long gr_words, curandStateXORWOW* s) {
  gr_gridrand::gr_compat::gr_skip(*s, 0, gr_words);
}
QUALIFIERS void skipahead(unsigned long long gr_words, curandStatePhilox4_32_10* s) {
  gr_gridrand::gr_compat::gr_skip(*s, 0, gr_words);
}
QUALIFIERS void skipahead(unsigned long long gr_words, curandStateMRG32k3a* s) {
  gr_gridrand::gr_compat::gr_skip(*s, 0, gr_words);
}
template <class gr_Pointer>
QUALIFIERS auto skipahead(unsigned long long gr_points, gr_Pointer s)
    -> decltype(void(s->direction_vectors)) {
  gr_gridrand::gr_compat::gr_skip_points(*s, static_cast<decltype(s->i)>(gr_points));
}
QUALIFIERS void skipahead_sequence(unsigned long long gr_count, curandStateXORWOW* s) {
  gr_gridrand::gr_compat::gr_skip(*s, gr_count, 0);
}
QUALIFIERS void skipahead_sequence(unsigned long long gr_count, curandStatePhilox4_32_10* s) {
  gr_gridrand::gr_compat::gr_skip(*s, gr_count, 0);
}
QUALIFIERS void skipahead_sequence(unsigned long long gr_count, curandStateMRG32k3a* s) {
  using gr_gridrand::gr_compat::gr_mrg32k3a;
  gr_mrg32k3a::gr_jump<gr_mrg32k3a::gr_sequence_bits>(s->s1, s->s2, gr_count);
}
QUALIFIERS void skipahead_subsequence(unsigned long long gr_count, curandStateMRG32k3a* s) {
  gr_gridrand::gr_compat::gr_skip(*s, gr_count, 0);
}
QUALIFIERS uint4 curand_Philox4x32_10(uint4 gr_counter, uint2 key) {
  return gr_gridrand::gr_compat::gr_philox_block(gr_counter, key);
}
QUALIFIERS double curand_MRG32k3a(curandStateMRG32k3a* s) {
  return gr_gridrand::gr_compat::gr_next_output(*s);
}
QUALIFIERS float _curand_uniform(unsigned gr_word) {
  return gr_gridrand::gr_compat::gr_to_float(gr_word);
}
QUALIFIERS float _curand_uniform(unsigned long long gr_word) {
  return gr_gridrand::gr_compat::gr_to_float(gr_word);
}
QUALIFIERS float4 _curand_uniform4(uint4 w) {
  return {_curand_uniform(w.x), _curand_uniform(w.y), _curand_uniform(w.z), _curand_uniform(w.w)};
}
QUALIFIERS double _curand_uniform_double(unsigned gr_word) {
  return gr_gridrand::gr_compat::gr_to_double(gr_word);
}
QUALIFIERS double _curand_uniform_double(unsigned long long gr_word) {
  return gr_gridrand::gr_compat::gr_to_double(gr_word);
}
QUALIFIERS double _curand_uniform_double_hq(unsigned gr_first, unsigned gr_second) {
  return gr_gridrand::gr_compat::gr_to_double(gr_first, gr_second);
}
QUALIFIERS float2 _curand_box_muller(unsigned gr_first, unsigned gr_second) {
  return gr_gridrand::gr_compat::gr_to_normals(gr_first, gr_second);
}
QUALIFIERS double2 _curand_box_muller_double(unsigned gr_a, unsigned gr_b, unsigned c, unsigned d) {
  return gr_gridrand::gr_compat::gr_to_normals(uint4{gr_a, gr_b, c, d});
}
QUALIFIERS float _curand_normal_icdf(unsigned gr_word) {
  return gr_gridrand::gr_compat::gr_to_quantile<float>(gr_word);
}
QUALIFIERS float _curand_normal_icdf(unsigned long long gr_word) {
  return gr_gridrand::gr_compat::gr_to_quantile<float>(gr_word);
}
QUALIFIERS double _curand_normal_icdf_double(unsigned gr_word) {
  return gr_gridrand::gr_compat::gr_to_quantile<double>(gr_word);
}
QUALIFIERS double _curand_normal_icdf_double(unsigned long long gr_word) {
  return gr_gridrand::gr_compat::gr_to_quantile<double>(gr_word);
}
