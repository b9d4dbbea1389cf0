// sample_logits, from a generator or from a seed and a step for each row.
#include "arrays/operand.hpp"
#include "cursor.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

/// What both forms take after the logits.
struct pick_options {
  nb::handle temperature;
  nb::handle top_k;
  nb::handle top_p;
  nb::handle min_p;
  bool wants_logs;
  nb::handle out;
};

class logit_batch {
 public:
  explicit logit_batch(nb::handle given) {
    packed_array logits;
    if (logits.read(given) && kind_of(logits.type) >= 0 && logits.lengths.rank > 0 &&
        static_cast<u64>(logits.lengths.last()) - 1 < most_logit_columns) {
      array_ = nb::borrow(given);
      place_ = {array_, logits.gpu, logits.stream(), logits.is_tensor};
      job_.pitch = logits.lengths.last();
    } else {
      const nb::object found = described_by("rows_of")(given);
      array_ = found.attr("array");
      logits = {type_named(nb::cast<std::string_view>(found.attr("dtype"))), shape::of(array_),
                at_address(nb::cast<std::uintptr_t>(found.attr("address")))};
      place_ = {array_, nb::cast<int>(found.attr("gpu")),
                nb::cast<std::uintptr_t>(found.attr("stream"))};
      job_.pitch = nb::cast<u64>(found.attr("pitch"));
    }
    rows_ = logits.lengths.outer(1);
    job_.logits = logits.data;
    job_.type = kind_of(logits.type);
    job_.rows = rows_.count();
    job_.columns = logits.lengths.last();
  }

  [[nodiscard]] u64 rows() const { return job_.rows; }

  /// `own` must outlive the result.
  template <class T>
  row_number<T> each(operand& own, const char* name, nb::handle given,
                     detail::conditional<std::is_integral_v<T>, u64, double> most,
                     const char* complaint) const {
    constexpr bool is_whole = std::is_integral_v<T>;
    own.read(name, given, is_whole, int64);
    own.require_range(0, most, complaint);
    own.require_fit(rows_);
    if (!own.is_array())
      return static_cast<T>(nb::cast<detail::conditional<is_whole, u64, double>>(own.number()));
    const value_type* const type = is_whole ? own.wide_type() : float32;
    return each_row<T>{static_cast<const T*>(own.laid_out(place_, type, rows_))};
  }

  /// Calls run(the place, the job), and returns the indices, with their log-probabilities if asked.
  template <class Run>
  nb::object pick(const pick_options& options, unsigned threads, const Run& run) {
    static const type_offer& offer = *[] {
      auto* const made = new type_offer;
      for (const char* name : {"int64", "int32"}) made->add(type_named(name));
      return made;
    }();
    operand own[4];
    job_.temperature =
        each<float>(own[0], "temperature", options.temperature, 1e30, " must be from 0 to 1e30");
    job_.filters = {each<i64>(own[1], "top_k", options.top_k, INT64_MAX,
                              " must be from 0 (no limit) to 2**63 - 1"),
                    each<float>(own[2], "top_p", options.top_p, 1, " must be from 0 to 1"),
                    each<float>(own[3], "min_p", options.min_p, 1, " must be from 0 to 1")};
    const nb::handle out = options.out;
    const bool is_numpys = PyArray_Check(array_.ptr());
    const nb::object target = !out.is_none() || is_numpys ? nb::borrow(out)
                              : place_.is_tensor
                                  ? new_indices_beside(array_, rows_)
                                  : described_by("one_for_each_row")(array_, "int64");
    output made{target};
    const value_type* const type = offer[made.choose_type(offer, nb::none())];
    made.measure(rows_.as_tuple(), nb::none(), {});
    if (!out.is_none() && (!out.type().is(array_.type()) || made.place().gpu != place_.gpu)) {
      described_by("require_together")(array_, out);
    }
    const current_gpu scope{place_.gpu};
    const destination to = made.open(type, threads, true, false);
    job_.out = to.data;
    job_.bytes = to.bytes;
    const auto indices = [&] {
      run(place_of(place_.gpu, place_.stream, threads), job_);
      return finished(made, out.is_none() && place_.is_tensor ? target : made.close());
    };
    if (!options.wants_logs) return indices();

    const nb::object beside =
        is_numpys ? nb::none() : described_by("one_for_each_row")(array_, "float32");
    output logs{beside, float32};
    logs.measure(rows_.as_tuple(), nb::none(), {});
    job_.log_probabilities = static_cast<float*>(logs.open(float32, threads, true, false).data);
    const nb::object picks = indices();
    return nb::make_tuple(picks, finished(logs, logs.close()));
  }

 private:
  /// One row of NumPy's gives a number.
  [[nodiscard]] nb::object finished(const output& made, const nb::object& values) const {
    return made.is_new() && rows_.rank == 0 ? values.attr("item")() : values;
  }

  static int kind_of(const value_type* type) {
    return type->code == "f32" ? 0 : type->code == "f16" ? 1 : type->code == "bf16" ? 2 : -1;
  }

  nb::object array_;
  array_place place_;
  shape rows_;
  detail::logits_job job_{nullptr, 0, 0, 0, 0, 1.0F, nullptr, 0};
};

nb::object picks_from_cursor(cursor& from, unsigned threads, nb::handle logits,
                             nb::handle temperature, nb::handle top_k, nb::handle top_p,
                             nb::handle min_p, bool wants_logs, nb::handle out) {
  const auto run = [&](const catalogue::any_place& place, const detail::logits_job& job) {
    from.take(job.rows, detail::words_per_pick, [&](catalogue::any_generator& any) {
      std::visit([&](auto where, auto& rng) { detail::pick_with_generator(where, rng, job); },
                 place, any);
    });
  };
  return logit_batch{logits}.pick({temperature, top_k, top_p, min_p, wants_logs, out}, threads,
                                  run);
}

nb::object picks_from_seeds(unsigned threads, nb::handle logits, nb::handle seeds, nb::handle steps,
                            nb::handle temperature, nb::handle top_k, nb::handle top_p,
                            nb::handle min_p, bool wants_logs, nb::handle out) {
  logit_batch batch{logits};
  operand own[2];
  const auto keys =
      batch.each<u64>(own[0], "seeds", seeds, ~u64{0}, " must be from 0 to 2**64 - 1");
  constexpr u64 last_step = ~u64{0} / detail::words_per_pick;
  const auto places =
      batch.each<u64>(own[1], "steps", steps, last_step, " must be from 0 to 2**62 - 1");
  const bool is_number = PyFloat_Check(temperature.ptr()) || PyLong_Check(temperature.ptr());
  const bool is_greedy = is_number && temperature.equal(nb::int_{0});
  if (common_shape(own, 2).count() < batch.rows() && !is_greedy) {
    throw std::invalid_argument{
        "rows with one seed and one step would get the same words: give each row its own seed or "
        "step"};
  }
  const auto run = [&](const catalogue::any_place& place, const detail::logits_job& job) {
    const released_gil released;
    std::visit([&](auto where) { detail::pick_with_seeds(where, job, keys, places); }, place);
  };
  return batch.pick({temperature, top_k, top_p, min_p, wants_logs, out}, threads, run);
}

}  // namespace

void bind_logits(nb::module_& module) {
  const auto any = nb::arg().none();
  module.def("picks_from_cursor", picks_from_cursor, nb::arg(), nb::arg(), any, any, any, any, any,
             nb::arg(), any);
  module.def("picks_from_seeds", picks_from_seeds, nb::arg(), any, any, any, any, any, any, any,
             nb::arg(), any);
}

}  // namespace gridrand::python
