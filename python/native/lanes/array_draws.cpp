// The draws of distributions/array_draws.hpp, in lanes. Each column is one draw for all lanes.
//
// The results are made in scratch memory, since idle lanes may have arrays in the same room.
#include "distributions/array_draws.hpp"

#include <new>

#include "draw_form.hpp"
#include "fills.hpp"

namespace gridrand::python {
namespace {

constexpr int room_shift = 48;  // OFFSET_BITS, in local_arrays.py
constexpr int group_size = reg::width<u32>;

template <class T>
using row = n_lanes<T, call_lanes>;
template <class T>
using group_of = n_lanes<T, group_size>;

/// One group's lanes of an array, as the distributions index it.
template <class T>
struct group_items {
  group_of<T>* first;

  GRIDRAND_FN group_items(void* rows, int group) : first{static_cast<group_of<T>*>(rows) + group} {}
  GRIDRAND_FN group_of<T>& operator[](int i) const { return *(*this + i).first; }
  GRIDRAND_FN group_items operator+(int i) const {
    return {first + std::ptrdiff_t{i} * (call_lanes / group_size), 0};
  }
};

/// Item i of one lane.
template <class T>
GRIDRAND_FN T item_at(const void* rows, int i, int lane) {
  return lane_at(static_cast<const row<T>*>(rows)[i], lane);
}

/// The lanes of a call that have one room, one count and one `prepared`.
struct alike_lanes : array_call {
  u64 active;
  any_lane_source* source;
  const row<i64>& wholes;
  row<i64>& returned;

  template <class T>
  [[nodiscard]] GRIDRAND_FN row<T>* rows() const {
    return static_cast<row<T>*>(items);
  }

  /// Null if there is no memory, which gives the job to the scalar code.
  template <class T>
  [[nodiscard]] GRIDRAND_FN row<T>* scratch(std::size_t count_of_rows) const {
    void* const memory = thread_scratch(count_of_rows * sizeof(row<T>));
    if (memory == nullptr) refuse(active);
    return static_cast<row<T>*>(memory);
  }

  /// Returns whether any is wrong.
  GRIDRAND_FN bool refuse(u64 wrong) const {  // NOLINT(modernize-use-nodiscard)
    returned = blend(wrong & active, row<i64>{-1}, returned);
    return (wrong & active) != 0;
  }

  /// Calls test(a group's parameter) for each that follows the results, and refuses what fails.
  template <class T, class Test>
  [[nodiscard]] GRIDRAND_FN bool refuses_parameters(const Test& test) const {
    u64 wrong = 0;
    for_each_group<group_size>(
        active, [&](int group, u64 own) __attribute__((always_inline)) {
          const group_items<T> given{rows<T>() + count, group};
          for (int i = 0; i < count; ++i) {
            wrong |= (own & ~lane_bits(test(given[i]))) << group * group_size;
          }
        });
    return refuse(wrong);
  }

  template <class T>
  GRIDRAND_FN void keep(const row<T>* results) const {
    for (int i = 0; i < count; ++i) rows<T>()[i] = blend(active, results[i], rows<T>()[i]);
  }
};

/// Calls action(some lanes, the first of them), for each set that agrees in these rows.
template <class Action, class... Rows>
GRIDRAND_FN void for_each_alike(u64 active, const Action& action, const Rows&... rows) {
  while (active != 0) {
    const int first = __builtin_ctzll(active);
    const u64 alike = (active & ... & lane_bits(same(rows, lane_at(rows, first))));
    action(alike, first);
    active &= ~alike;
  }
}

template <class Law>
GRIDRAND_FN lane_distribution listed() {
  return lane_distribution_of<own_isa>(all_distributions::find<Law>());
}

template <class Draw, class T = typename Draw::item>
void draw_alike(Draw /*kind*/, const alike_lanes& call) {
  constexpr bool has_means = is_same<Draw, multivariate_normal_draw<T>>;
  if constexpr (has_means) {
    const auto test = [](group_of<T> x) __attribute__((always_inline)) {
      return is_location(x);
    };
    if (call.refuses_parameters<T>(test)) return;
  }
  row<T>* const results = call.scratch<T>(call.count);
  if (results == nullptr) return;
  const auto law = Draw::law(call, nullptr);
  for (int i = 0; i < call.count; ++i) {
    int column = i;
    if constexpr (orders_its_draws<decltype(law)>) column = law.column_of(i);
    draw_form<2 * group_size>([](int /*group*/) { return normal<T>{}; }, call.active, call.active,
                              call.source, results + column);
  }
  for_each_group<group_size>(
      call.active, [&](int group, u64 /*own*/) __attribute__((always_inline)) {
        if constexpr (has_means) {
          correlate(group_items<T>{results, group}, law.factor().values, call.count,
                    group_items<T>{call.rows<T>() + call.count, group});
        } else {
          law.finish(group_items<T>{results, group});
        }
      });
  call.keep(results);
}

template <class T>
void draw_alike(dirichlet_draw<T> /*kind*/, const alike_lanes& call) {
  const auto test = [](group_of<T> x) __attribute__((always_inline)) {
    return is_alpha(x);
  };
  if (call.refuses_parameters<T>(test)) return;
  row<T>* const results = call.scratch<T>(call.count);
  if (results == nullptr) return;
  const row<T>* const alpha = call.rows<T>() + call.count;
  row<T> unit{T{1}};
  for (int i = 0; i < call.count; ++i) unit = at_least(unit, blend(call.active, alpha[i], T{1}));
  for (int i = 0; i < call.count; ++i) {
    const row<T> shapes = blend(call.active, alpha[i], T{1});
    const auto part_of = [&](int group) __attribute__((always_inline)) {
      return log_gamma<group_of<T>>{load<T, group_size>(&shapes, group),
                                    load<T, group_size>(&unit, group)};
    };
    draw_form<group_size>(part_of, call.active, call.active, call.source, results + i);
  }
  for_each_group<group_size>(
      call.active, [&](int group, u64 /*own*/) __attribute__((always_inline)) {
        dirichlet_draw<T>::law(call, nullptr).finish(group_items<T>{results, group});
      });
  call.keep(results);
}

void draw_alike(multinomial_draw<double> /*kind*/, const alike_lanes& call) {
  const lane_distribution counts = listed<binomial<i64>>();
  row<double>* const memory =
      call.scratch<double>(call.count + counts.room / sizeof(row<double>) + 1);
  if (memory == nullptr) return;
  alignas(multinomial_parts) u8 room[call_lanes * sizeof(multinomial_parts)];
  multinomial_parts* parts[call_lanes];
  u64 wrong = 0;
  for_each_lane(call.active, [&](int lane) {
    double* const odds = reinterpret_cast<double*>(memory) + std::ptrdiff_t{lane} * call.count;
    for (int i = 0; i < call.count; ++i)
      odds[i] = item_at<double>(call.items, call.count + i, lane);
    const multinomial<i64> law{lane_at(call.wholes, lane), odds, call.count};
    const bool is_right = multinomial_draw<double>::complete(odds, call.count) && !law.check();
    wrong |= u64{!is_right} << lane;
    parts[lane] = new (room + lane * sizeof(multinomial_parts)) auto{law.parts(is_right)};
  });
  if (call.refuse(wrong)) return;

  row<u64> given[parameter_rows::count];
  row<u64>& left = given[parameter_rows::reals] = cast<u64>(call.wholes);
  for (int i = 0; i < call.count; ++i) {
    u64 common = 0;
    for_each_lane(call.active, [&](int lane) {
      parts[lane]->next();
      set_lane(given[0], lane, as_bits(parts[lane]->rarer()));
      common |= u64{parts[lane]->is_common()} << lane;
    });
    row<u64> drawn{0U};
    counts.set_up(memory + call.count, call.active, given, nullptr);
    counts.draw(memory + call.count, call.active, call.source, &drawn);
    drawn = blend(common, left - drawn, drawn);
    left = left - drawn;
    row<double>& result = call.rows<double>()[i];
    result = blend(call.active, signed_to_real(drawn), result);
  }
}

/// A source for lanes that make the same few draws, one lane after another. The first draws for
/// all.
struct drawn_together {
  u64 active;
  any_lane_source* source;
  int lane = 0;
  int taken = 0;
  int made = 0;
  row<u64> values[permutation::words];

  template <class Law, class T = typename Law::result_type>
  GRIDRAND_FN T draw(const Law& law) {
    if (taken == made) {
      row<T> own{T{0}};
      draw_form<group_size>([&](int /*group*/) { return law; }, active, active, source, &own);
      values[made++] = cast<u64>(own);
    }
    return static_cast<T>(lane_at(values[taken++], lane));
  }
};

void draw_alike(permutation_draw<i64> /*kind*/, const alike_lanes& call) {
  auto* const entries = reinterpret_cast<i64*>(call.scratch<i64>(call.count / call_lanes + 1));
  if (entries == nullptr) return;
  const auto draw = [&](u64 alike, int first) {
    drawn_together words{alike, call.source, 0, 0, 0, {}};
    for_each_lane(alike, [&](int lane) {
      words.lane = lane;
      words.taken = 0;
      const auto order = permutation_draw<i64>::order_from(words, lane_at(call.wholes, first));
      write_entries(order, entries, call.count);
      for (int i = 0; i < call.count; ++i) set_lane(call.rows<i64>()[i], lane, entries[i]);
    });
  };
  for_each_alike(call.active, draw, call.wholes);
}

void draw_alike(categorical_draw<double> /*kind*/, const alike_lanes& call) {
  row<u32> words;
  call.source->take_parts[0](call.source, call.active, &words, 1);
  u64 unsure = 0;
  for_each_group<group_size>(
      call.active, [&](int group, u64 own) __attribute__((always_inline)) {
        const auto guess = estimate_choice(group_items<double>{call.items, group}, call.count,
                                           load<u32, group_size>(&words, group));
        const auto before = load<u64, group_size>(&call.returned, group);
        store<u64>(&call.returned, group, blend(own, cast<u64>(guess.value), before));
        unsure |= (own & ~lane_bits(guess.accepted)) << group * group_size;
      });
  if (unsure == 0) return;
  auto* const weights =
      reinterpret_cast<double*>(call.scratch<double>(5 * call.count / call_lanes + 1));
  if (weights == nullptr) return;
  some_lanes<call_lanes> streams{call.source, 0};
  for_each_lane(unsure, [&](int lane) {
    for (int i = 0; i < call.count; ++i) weights[i] = item_at<double>(call.items, i, lane);
    const retries_of_lane<decltype(streams)> retries{streams, lane};
    set_lane(call.returned, lane,
             passing_weights{weights, call.count}.by_table(lane_at(words, lane), retries));
  });
}

template <class Draw>
void draw_array(u64 active, any_lane_source* source, void* const* rooms, const void* given,
                void* out) {
  const auto* const rows = static_cast<const row<i64>*>(given);
  auto& returned = *static_cast<row<i64>*>(out) = 0;
  const auto draw = [&](u64 alike, int first) {
    const array_call call{rooms[lane_at(rows[0], first) >> room_shift],
                          static_cast<int>(lane_at(rows[1], first)), 0,
                          bit_cast<const void*>(lane_at(rows[3], first))};
    draw_alike(Draw{}, alike_lanes{call, alike, source, rows[2], returned});
  };
  for_each_alike(active, draw, rows[0], rows[1], rows[3]);
}

template <class... Draws>
struct table {
  static constexpr array_draw_in_lanes all[] = {draw_array<Draws>...};
};

}  // namespace

template <>
array_draw_in_lanes array_draw_in_lanes_of<own_isa>(std::size_t index) {
  return all_array_draws::apply<table>::all[index];
}

}  // namespace gridrand::python
