// 1 with probability p, else 0. A 96-bit number is compared with p * 2^96, rounded down, which is
// exact for every p of 2^-44 or more. The value's word is its top 32 bits, and the retry stream
// gives the rest in the one case in 2^32 where they matter.
//
// A draw takes a p below 0 as 0 and one above 1 as 1, as rounding and Metropolis' rule give them.
// check() still complains of both, so a fill refuses them.
//
// Words: one.
#pragma once

#include <gridrand/core/complaint.hpp>
#include <gridrand/core/exact.hpp>
#include <gridrand/distributions/parts/checked.hpp>

namespace gridrand {
namespace detail {

class bernoulli_sampler : public whole_sampler<bernoulli_sampler> {
 public:
  using input_type = u32;
  static constexpr bool resolves = true;

  GRIDRAND_FN explicit bernoulli_sampler(double p) {
    using namespace lane;
    require(within(p, 0.0, 1.0), "p must be from 0 to 1");
    if (is_nan(p)) {
      origin_ = ~u64{0};
    } else if (ordinal(p) >= ordinal(1.0)) {
      origin_ = 1;
    } else if (ordinal(p) > 0) {
      const double scaled = mul(p, 0x1p32);
      head_ = static_cast<u32>(scaled);
      tail_ = static_cast<u64>(mul(sub(scaled, static_cast<double>(head_)), 0x1p64));
    }
  }

  /// Unlike its base's, it marks only a NaN.
  [[nodiscard]] GRIDRAND_FN u64 origin() const { return origin_; }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(U word) const {
    using namespace lane;
    return outcome_of(select(less(word, head_), U{1U}, U{0U}), less(U{0U}, word ^ head_));
  }

  template <class Retries>
  [[nodiscard]] GRIDRAND_FN u32 resolve(u32 word, const Retries& retries) const {
    const auto tried = attempt(word);
    if (GRIDRAND_USUALLY(tried.accepted)) return tried.value;
    const auto more = retries.block(0);
    return join(more[0], more[1]) < tail_ ? 1 : 0;
  }

 private:
  friend class first_complaint;

  [[nodiscard]] GRIDRAND_FN bool is_faulty() const { return origin_ == ~u64{0}; }

  u64 origin_ = 0;
  u32 head_ = 0;
  u64 tail_ = 0;
};

}  // namespace detail

template <class T = i64>
struct bernoulli : detail::bernoulli_sampler {
  using result_type = T;
  static constexpr const char* name = "bernoulli";
  static constexpr const char* summary = "1 with probability p, else 0";

  GRIDRAND_FN explicit bernoulli(double p = 0.5) : bernoulli_sampler{p}, p_{p} {}

  [[nodiscard]] GRIDRAND_FN double p() const { return p_; }

  template <class Parameters>
  GRIDRAND_FN static bernoulli from_parameters(Parameters& get) {
    return bernoulli{get("p", 0.5, "Probability of 1")};
  }

 private:
  double p_;
};

}  // namespace gridrand
