// Reading shares, on the host. They may come in any order, and must differ from one another. Both
// functions throw std::invalid_argument if the shares differ in size.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include <gridrand/shares/bitmap.hpp>
#include <gridrand/shares/scheme.hpp>

namespace gridrand::shares {

/// What film shows: ink wherever any share has ink.
bitmap stack(const std::vector<const_view>& shares);

/// A share holds a block that its scheme never makes.
class damaged_share : public std::invalid_argument {
 public:
  damaged_share(std::size_t which, const std::string& cause)
      : std::invalid_argument{cause}, which_{which} {}

  /// Its place in the list, from 0.
  [[nodiscard]] std::size_t which() const { return which_; }

 private:
  std::size_t which_;
};

/// How many shares recover() needs: the threshold, but all of a same-size scheme's.
int needed_to_recover(const scheme& method);

/// The secret itself, at its own size. It throws damaged_share, or std::invalid_argument if the
/// shares are too few or give a pixel that is neither white nor black. That catches accidents in
/// block schemes; it does not catch forgery.
bitmap recover(const scheme& method, const std::vector<const_view>& shares);

/// The same for a vector of bitmaps.
template <class Share>
bitmap stack(const std::vector<Share>& shares) {
  return stack(std::vector<const_view>(shares.begin(), shares.end()));
}

template <class Share>
bitmap recover(const scheme& method, const std::vector<Share>& shares) {
  return recover(method, std::vector<const_view>(shares.begin(), shares.end()));
}

}  // namespace gridrand::shares
