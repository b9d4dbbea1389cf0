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
#include <gridrand/distributions/parts/checked.hpp>

namespace gridrand {
namespace detail {

template <class D>
class basic_bernoulli_sampler : public whole_sampler<basic_bernoulli_sampler<D>, D> {
  using L = lane::like<u64, D>;

 public:
  using input_type = lane::like<u32, D>;
  static constexpr bool resolves = true;

  GRIDRAND_FN explicit basic_bernoulli_sampler(D p) {
    using namespace lane;
    this->require(within(p, 0.0, 1.0), "p must be from 0 to 1");
    constexpr auto infinity = static_cast<i64>(real_format<double>::infinity);
    const auto order = ordinal(p);
    const auto is_nan = less(ordinal_of<D>{infinity}, ordinal_of_size(p));
    const auto is_below_one = less(order, ordinal(1.0));
    origin_ = when(is_nan, ~u64{0}, when(is_below_one, u64{0}, 1));
    if (const auto varies = both(less(ordinal_of<D>{0}, order), is_below_one); any(varies)) {
      const D scaled = when(varies, mul(p, 0x1p32), 0);
      const L head = whole_part(scaled);
      head_ = cast<u32>(head);
      tail_ = whole_part<64>(mul(sub(scaled, signed_to_real(head)), 0x1p64));
    }
  }

  /// Unlike its base's, it marks only a NaN.
  [[nodiscard]] GRIDRAND_FN L origin() const { return origin_; }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(U word) const {
    using namespace lane;
    return outcome_of(select(less(word, head_), U{1U}, U{0U}), less(U{0U}, word ^ head_));
  }

  template <class U, class Retries>
  [[nodiscard]] GRIDRAND_FN U resolve(U word, const Retries& retries) const {
    using namespace lane;
    const auto tried = attempt(word);
    if (GRIDRAND_USUALLY(settles(tried.accepted, retries))) return tried.value;
    const auto more = retries.block(0);
    const auto is_below = mask_for<U>(less(join(more[0], more[1]), tail_));
    return when(tried.accepted, tried.value, when(is_below, 1U, 0U));
  }

 private:
  friend class first_complaint;

  [[nodiscard]] GRIDRAND_FN lane::mask_of<D> is_faulty() const {
    using namespace lane;
    return same(origin_, ~u64{0});
  }

  L origin_ = 0;
  input_type head_ = 0;
  L tail_ = 0;
};

}  // namespace detail

template <class T = i64>
struct bernoulli : detail::basic_bernoulli_sampler<lane::like<double, T>> {
 private:
  using D = lane::like<double, T>;

 public:
  using result_type = T;
  static constexpr const char* name = "bernoulli";
  static constexpr const char* summary = "1 with probability p, else 0";

  GRIDRAND_FN explicit bernoulli(D p = 0.5) : bernoulli::sampler{p}, p_{p} {}

  [[nodiscard]] GRIDRAND_FN D p() const { return p_; }

  template <class Parameters>
  GRIDRAND_FN static bernoulli from_parameters(Parameters& get) {
    return bernoulli{get("p", 0.5, "Probability of 1")};
  }

 private:
  D p_;
};

}  // namespace gridrand
