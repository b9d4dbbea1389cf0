// Read-only numbers that a function object can carry to wherever it runs.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand {
namespace detail {

/// Says which memory a view can be read from. The values are arbitrary, and unlikely enough that
/// the Monte Carlo driver can find them among the bytes of a function object.
enum class home : u64 { unknown = 0, host = 0x7FF5C3A96E1D84B7, device = 0x7FF5B84D2F97E6A1 };

/// The copy that the calling code can read, of a table that may have a second one on a GPU.
template <class T>
GRIDRAND_FN const T* copy_at_hand(const T* first, [[maybe_unused]] const T* on_device) {
#if defined(__CUDA_ARCH__)
  return on_device != nullptr ? on_device : first;
#else
  return first;
#endif
}

}  // namespace detail

/// What a std::vector lends for the CPU, and a gr::portable one for either device. It owns nothing.
template <class T>
class array_view {
 public:
  array_view() = default;

#if !defined(__CUDACC_RTC__)
  template <class Vector,
            class = decltype(static_cast<const T*>(detail::declared<Vector>().data())),
            class = typename Vector::allocator_type>
  array_view(const Vector& values)
      : values_{values.data()}, size_{values.size()}, home_{detail::home::host} {}
  template <class Vector, class = typename Vector::allocator_type>
  array_view(const Vector&& values) = delete;  // the view would outlive it
#endif

  /// Of the same values in two places.
  GRIDRAND_FN array_view(const T* on_host, const T* on_device, u64 size)
      : values_{on_host}, on_device_{on_device}, size_{size}, home_{detail::home::device} {}

  [[nodiscard]] GRIDRAND_FN const T* data() const {
    return detail::copy_at_hand(values_, on_device_);
  }
  [[nodiscard]] GRIDRAND_FN u64 size() const {
    return size_;
  }

  template <class Index, class = detail::if_integer<Index>>
  GRIDRAND_FN const T& operator[](Index index) const {
    return data()[index];
  }

 private:
  const T* values_ = nullptr;
  const T* on_device_ = nullptr;
  u64 size_ = 0;
  detail::home home_ = detail::home::unknown;
};

}  // namespace gridrand
