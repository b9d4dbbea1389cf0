// The distributions of lane_calls.hpp and fills.hpp.
#include <gridrand/distributions/in_lanes.hpp>
#include <new>

#include "../../gridrand/_distributions/draw.hpp"
#include "draw_form.hpp"
#include "fills.hpp"

namespace gridrand::python {
namespace {

/// A map of one word is one chain of steps, so more registers hide its latency. Longer samplers
/// would spill them.
template <class Law>
constexpr int group_lanes = reg::width<u32>*(maps_one_input<Law>() ? 2 : 1);

template <int N, class Mask>
GRIDRAND_FN u64 lanes_of_group(int group, Mask mask) {
  return bits_of_mask<N>(mask) << group * N;
}

/// law_arguments for a group.
template <int N>
struct group_arguments {
  const parameter_rows& given;
  int group;
  u64 active;
  bool follows_numpy = given.follows_numpy;
  int next_real = 0;
  int next_whole = parameter_rows::reals;

  template <class T>
  GRIDRAND_FN auto operator()(const char* /*name*/, T /*standard*/, const char* /*help*/) {
    if constexpr (is_same<T, table_view>) {
      return *static_cast<const table_view*>(given.table);
    } else if constexpr (is_same<T, interval>) {
      return interval_in_lanes<n_lanes<u64, N>>{read<u64>(next_whole++)};
    } else if constexpr (is_same<T, real_like<T>>) {
      return cast<T>(read<double>(next_real++));
    } else {
      return read<T>(next_whole++);
    }
  }

  /// Idle lanes copy an active one, so that they call for no method of their own.
  template <class T>
  [[nodiscard]] GRIDRAND_FN n_lanes<T, N> read(int row) const {
    const n_lanes<T, N> loaded = load<T, N>(given.rows[row], group);
    if (GRIDRAND_USUALLY(active == all_lanes<N>)) return loaded;
    const std::size_t first = group * N + __builtin_ctzll(active);
    T copied;
    __builtin_memcpy(&copied, static_cast<const u8*>(given.rows[row]) + first * sizeof(T),
                     sizeof(T));
    return blend(active, loaded, copied);
  }
};

template <class Law, int N = group_lanes<Law>>
GRIDRAND_FN auto law_of_group(const parameter_rows& given, int group, u64 active) {
  group_arguments<N> get{given, group, active};
  return law_from<law_in_lanes<Law, N>>(get);
}

template <class Made>
GRIDRAND_FN const auto& drawn_from(const Made& made) {
  if constexpr (may_be_point<Made>) {
    return made.law();
  } else {
    return made;
  }
}

template <class Law>
struct room_for {
  using made = decltype(law_of_group<Law>({}, 0, 0));

  u64 wrong;
  u64 marked;  // the wrong lanes, less those whose draw mends the parameter
  u64 points;
  u64 shorts;  // where integers have their short form
  made laws[call_lanes / group_lanes<Law>];
};

template <class Law, int N = group_lanes<Law>>
u64 find_wrong(u64 active, const parameter_rows& given) {
  u64 right = 0;
  for_each_group<N>(
      active, [&](int group, u64 own) __attribute__((always_inline)) {
        right |= lanes_of_group<N>(
            group, first_complaint::passes(drawn_from(law_of_group<Law>(given, group, own))));
      });
  return active & ~right;
}

template <class Law, int N = group_lanes<Law>>
GRIDRAND_OUT_OF_LINE void set_up(void* memory, u64 active, const parameter_rows& given) {
  using made_type = typename room_for<Law>::made;
  auto& room = *static_cast<room_for<Law>*>(memory);
  u64 right = 0;
  u64 marked = 0;
  u64 points = 0;
  u64 shorts = 0;
  for_each_group<N>(
      active, [&](int group, u64 own) __attribute__((always_inline)) {
        const made_type& made =
            *new (&room.laws[group]) made_type{law_of_group<Law>(given, group, own)};
        right |= lanes_of_group<N>(group, first_complaint::passes(drawn_from(made)));
        marked |= lanes_of_group<N>(group, first_complaint::minds(drawn_from(made)));
        if constexpr (may_be_point<made_type>) points |= lanes_of_group<N>(group, made.is_point());
        if constexpr (has_forms<Law>) shorts |= lanes_of_group<N>(group, made.is_short());
      });
  room.wrong = ~right;
  room.marked = marked;
  room.points = points;
  room.shorts = shorts;
}

template <class Law>
void set_up_from_block(void* room, u64 active, const void* given, const void* table) {
  parameter_rows rows{{}, table, true};
  GRIDRAND_UNROLL
  for (int row = 0; row < parameter_rows::count; ++row) {
    rows.rows[row] = static_cast<const u64*>(given) + std::ptrdiff_t{row} * call_lanes;
  }
  set_up<Law>(room, active, rows);
}

template <class T>
GRIDRAND_OUT_OF_LINE void mark(void* out, u64 marked) {
  const T value = marked_value<T>();
  for_each_lane(marked, [&](int i) {
    __builtin_memcpy(static_cast<u8*>(out) + i * sizeof value, &value, sizeof value);
  });
}

template <class Law, bool MayBeShort = has_forms<Law>, int N = group_lanes<Law>>
void draw(const void* memory, u64 active, any_lane_source* source, void* out) {
  using T = typename Law::result_type;
  const auto& room = *static_cast<const room_for<Law>*>(memory);
  const u64 wanted = active & ~room.marked;
  if constexpr (has_forms<Law>) {
    const u64 shorts = MayBeShort ? active & room.shorts : 0;
    const u64 longs = active & ~shorts;
    if (shorts != 0) {
      draw_form<N>([&](int group) { return room.laws[group].short_form(); }, shorts,
                   wanted & shorts, source, out);
    }
    if (longs != 0) {
      draw_form<N>([&](int group) { return room.laws[group].long_form(); }, longs, wanted & longs,
                   source, out);
    }
  } else {
    draw_form<N>(
        [&](int group) -> const auto& { return drawn_from(room.laws[group]); }, active, wanted,
        source, out);
  }
  if (GRIDRAND_USUALLY((active & (room.wrong | room.points)) == 0)) return;
  if constexpr (may_be_point<typename room_for<Law>::made>) {
    for_each_group<N>(active & room.points, [&](int group, u64 /*own*/) {
      store<T>(out, group, room.laws[group].value_for(load<T, N>(out, group)));
    });
  }
  mark<T>(out, active & room.marked);
  source->faulty |= active & room.wrong;
}

template <class Law>
constexpr lane_distribution distribution_of() {
  if constexpr (is_offered<Law>) {
    return {sizeof(room_for<Law>), set_up_from_block<Law>, draw<Law>};
  } else {
    return {};
  }
}

template <template <class> class Family, class T>
constexpr lane_filling filling_of(type_tag<Family<T>> /*distribution*/) {
  using law = Family<T>;
  if constexpr (is_half<T> || is_same<law_in_lanes<law, call_lanes>, law>) {
    return {};
  } else if constexpr (is_offered<law>) {
    return {sizeof(room_for<law>), sizeof(T), find_wrong<law>, set_up<law>, draw<law, false>};
  } else {
    // A count's type only narrows what is right. The ends of integers are known to fit theirs.
    lane_filling wide = filling_of(type_tag<Family<i64>>{});
    if constexpr (!has_forms<law>) wide.find_wrong = find_wrong<law>;
    return wide;
  }
}

template <class... Laws>
struct tables {
  static constexpr lane_distribution distributions[] = {distribution_of<Laws>()...};
  static constexpr lane_filling fillings[] = {filling_of(type_tag<Laws>{})...};
};

}  // namespace

template <>
lane_distribution lane_distribution_of<own_isa>(std::size_t index) {
  return all_distributions::apply<tables>::distributions[index];
}

template <>
lane_filling lane_filling_of<own_isa>(std::size_t index) {
  return all_distributions::apply<tables>::fillings[index];
}

}  // namespace gridrand::python
