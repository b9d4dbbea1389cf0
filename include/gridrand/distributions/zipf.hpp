// The Zipf or zeta law: k from 1 to 2^63 - 1, as in NumPy, with a probability in proportion to
// k^-a.
//
// An attempt chooses an octave j by the geometric law of 2^(-j (a - 1)), takes a k from 2^j to
// 2^(j + 1) - 1 evenly, and accepts it with probability (2^j / k)^a. So every bit of a large k is
// random, which no inversion in doubles would give. At least 66% are accepted.
//
// Range: 1 to 2^63 - 1, and below 2^(1 + 65.01 / (a - 1)). Words: six.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/exponential_quantile.hpp>
#include <gridrand/math/whole.hpp>

namespace gridrand {
namespace detail {

template <class D>
class basic_zipf_sampler : public whole_sampler<basic_zipf_sampler<D>, D> {
  using L = lane::like<u64, D>;

 public:
  using input_type = array<L, 3>;

  GRIDRAND_FN basic_zipf_sampler(D a, u64 largest_result) {
    using namespace lane;
    a = this->admit(a, within(a, 0x1.0000000000001p0, 1e305),
                    "a must be above 1, and at most 1e305");
    if (!any(this->is_right())) return;
    // The octaves of a slower fall would be too narrow in E. The test takes back the difference.
    const D wanted = mul(sub(a, 1.0), double{ln_two<double>});
    const D rate = at_least(wanted, 0x1p-10);
    const D scale = reciprocal(rate);
    const L last = whole_part(at_most(mul(scale, 45.06), double{last_octave}));
    if (!any(this->require(
            not_above((L{2} << last) - 1, largest_result),
            "a is too small for the type, which must hold 2^(1 + 65.01 / (a - 1)) - 1"))) {
      return;
    }
    exponent_ = a;
    octave_scale_ = scale;
    surplus_ = sub(rate, wanted);
    this->start_at(1);
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 3>& input) const {
    using namespace lane;
    using format = real_format<double>;
    // A geometric count modulo 64 has the same law, cut off at 64.
    const U octave =
        to_integer(floor_of(mul(math::exponential_quantile(input[0]), octave_scale_))) & u64{63};
    const U k = (input[1] | format::sign) >> (octave ^ u64{63});
    const auto ratio = as_real(as_bits(to_real(k)) - (octave << format::fraction_bits));
    const auto octaves_above = sub(signed_to_real(octave ^ u64{63}), 1.0);
    const auto penalty = fma(positive_log(ratio), exponent_, mul(octaves_above, surplus_));
    return outcome_of(k - u64{1}, both(less(octave, u64{last_octave + 1}),
                                       less(penalty, math::exponential_quantile(input[2]))));
  }

 private:
  static constexpr int last_octave = 62;

  D exponent_ = 0;
  D octave_scale_ = 0;
  D surplus_ = 0;
};

}  // namespace detail

template <class T = i64>
struct zipf : detail::basic_zipf_sampler<lane::like<double, T>> {
 private:
  using D = lane::like<double, T>;

 public:
  using result_type = T;
  static constexpr const char* name = "zipf";
  static constexpr const char* summary = "Ranks from 1, whose probabilities fall as a power";

  GRIDRAND_FN explicit zipf(D a = 2) : zipf::sampler{a, detail::largest<lane::element<T>>}, a_{a} {}

  [[nodiscard]] GRIDRAND_FN D a() const { return a_; }

  template <class Parameters>
  GRIDRAND_FN static zipf from_parameters(Parameters& get) {
    return zipf{get("a", 2.0, "The probability of k is in proportion to k^-a")};
  }

 private:
  D a_;
};

}  // namespace gridrand
