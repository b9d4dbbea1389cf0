// Values as a pure function of an address: what gridrand.jax and gridrand.torch both call.
//
// The address and the parameters may be in a GPU's memory. A call there only starts kernels, so a
// graph may hold it. The host throws for a fault that it can see. A GPU sets every bit of the
// values concerned, and the next call throws (late_fault.hpp).
#pragma once

#include <catalogue/catalogue.hpp>
#include <string>
#include <vector>

#include "address.hpp"
#include "distributions/parameters.hpp"

namespace gridrand::python {

/// What is known when a program is traced. It is a list of words, so that XLA can carry it.
struct draw_plan {
  enum source : u64 { number, floats, wide };  // wide: doubles, or integers of 64 bits

  struct parameter {
    source from;
    u64 bits;    // of a number
    u64 repeat;  // as in a parameter_array
    u64 period;
  };

  struct table_header {
    u64 last_column, first, last, kind, fits_float;
  };

  /// For `integers`. Its ends are read as 64 bits, which are signed unless the result is a u64.
  struct range {
    u64 least, greatest;  // of the result's type
    u64 excess;           // to take from the upper end
    u64 is_of_arrays;     // then each value takes two words
  };

  u64 entry;  // in the catalogue
  u64 columns;
  array<parameter, most_parameters> parameters;
  table_header table;
  range ends;
};

/// The axes that vmap has added. An operand varies along those that its mask has a bit for.
struct batch {
  static constexpr int most_axes = 8;

  int rank = 0;
  array<u64, most_axes> lengths{};
  u64 rows = 1;

  /// Which of an operand's own rows belongs to a row of the result.
  [[nodiscard]] GRIDRAND_FN u64 row_of(u32 mask, u64 row) const {
    if (mask == 0) return 0;
    if (mask == (1U << rank) - 1) return row;
    return row_among_some(*this, mask, row);
  }

 private:
  GRIDRAND_OUT_OF_LINE GRIDRAND_HOST_DEVICE static u64 row_among_some(batch axes, u32 mask,
                                                                      u64 row) {
    u64 own = 0;
    u64 stride = 1;
    for (int axis = axes.rank - 1; axis >= 0; --axis) {
      if ((mask >> axis & 1) != 0) {
        own += row % axes.lengths[axis] * stride;
        stride *= axes.lengths[axis];
      }
      row /= axes.lengths[axis];
    }
    return own;
  }
};

/// A row of plan.columns values for each address.
struct draw_job {
  /// On a GPU, a row that is this long needs `scratch`.
  static constexpr u64 long_row = 1 << 17;
  static constexpr u64 scratch_bytes = 128;

  draw_plan plan;
  batch axes;
  address_source addresses;
  array<u32, address_source::parts> address_masks;
  array<const void*, most_parameters> arrays;  // a table's entries are the first
  array<u32, most_parameters> masks;
  void* out;
  void* scratch;

  [[nodiscard]] GRIDRAND_FN address address_of(u64 row) const {
    const auto own = [&](int part) { return axes.row_of(address_masks[part], row); };
    return addresses.read({own(0), own(1), own(2), own(3)});
  }
};

/// `labels` name the parameters in a complaint.
void draw_at(const catalogue::any_place& place, const draw_job& job,
             const std::vector<std::string>& labels);

}  // namespace gridrand::python
