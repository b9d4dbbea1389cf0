// Where a call's values go: the caller's `out`, or a new array.
#pragma once

#include <utility>
#include <vector>

#include "gpu.hpp"
#include "packed.hpp"

namespace gridrand::python {

/// Rectangles of one shape, cut from one logical array.
struct destination {
  void* data;
  int gpu;
  catalogue::any_place place;
  int bytes;  // of a value
  u64 total;  // values in the logical array
  u64 rows;
  u64 columns;
  u64 leap;   // from one row to the next in the logical array, whose width it can be taken for
  u64 pitch;  // the same in `data`
  std::vector<std::pair<u64, u64>> rectangles;  // where each starts in `data`, and in the array

  /// The rectangle that starts at value `first` of the logical array.
  [[nodiscard]] slice slice_from(u64 first) const {
    return {{first / leap, rows, first / leap + rows}, {first % leap, columns, leap}};
  }
};

/// The array beside which parameters are laid out. With none, that is the host.
struct array_place {
  nb::handle array = nb::none();
  int gpu = -1;
  std::uintptr_t stream = 0;
  bool is_tensor = false;  // that packed_array has read
  nb::object backward{};   // null, or the axes that are written in reverse

  /// Throws if a CUDA graph is being captured.
  void refuse_capture() const;
};

/// The types in which a distribution offers its values.
class type_offer {
 public:
  void add(const value_type* type);
  const value_type* operator[](std::size_t place) const { return types_[place]; }
  [[nodiscard]] const nb::list& names() const { return names_; }

  /// Which of them a call asks for. `of_out` is out's type, if that is known.
  [[nodiscard]] std::size_t choose(nb::handle dtype, nb::handle out,
                                   const value_type* of_out) const;

 private:
  std::vector<const value_type*> types_;
  nb::list names_;
};

/// Its steps come in the order in which they are declared.
class output {
 public:
  /// Without a `type`, which must be out's, choose_type comes next.
  explicit output(nb::handle out, const value_type* type = nullptr);

  /// Returns the place of its type in `offer`.
  std::size_t choose_type(const type_offer& offer, nb::handle dtype);

  /// Without a size or an `out`, it has the shape `usual`. If `columns` is not 0, there is a last
  /// axis of that length, which `size`, `part` and `usual` leave out.
  void measure(nb::handle size, nb::handle part, const shape& usual, npy_intp columns = 0);

  [[nodiscard]] const shape& lengths() const { return lengths_; }
  [[nodiscard]] const array_place& place() const { return place_; }
  /// Whether those bytes lie in its span.
  [[nodiscard]] bool meets(const void* data, u64 bytes) const;
  /// Whether a call that raises may spoil it.
  [[nodiscard]] bool is_new() const { return out_.is_none(); }
  /// Whether the package has had to describe it.
  [[nodiscard]] bool is_planned() const { return planned_.is_valid(); }

  /// It is a copy if the library cannot write `out` in the type `stored`.
  destination open(const value_type* stored, unsigned threads, bool in_one_run, bool via_copy);

  /// In its place: the one value of `out`, if that is a host's array of type `stored`. Else null.
  [[nodiscard]] void* only_value(const value_type* stored) const {
    const bool is_one = is_packed_ && !planned_ && packed_.gpu < 0 && lengths_.count() == 1;
    return is_one && stored == type_ ? packed_.data : nullptr;
  }

  /// Returns the array.
  nb::object close();

  /// In place of open and close: it takes the values of a new NumPy array of its shape.
  nb::object assign(nb::handle values);

 private:
  void plan(nb::handle size, nb::handle part, npy_intp columns);

  nb::handle out_;
  packed_array packed_;
  bool is_packed_;
  const value_type* type_;
  shape lengths_;
  array_place place_;
  std::pair<std::uintptr_t, std::uintptr_t> span_;
  nb::object made_;
  nb::object planned_;  // the package's Output, unless the array is one whole run
};

}  // namespace gridrand::python
