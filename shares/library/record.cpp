#include <algorithm>

#include <gridrand/core/text_fields.hpp>
#include <gridrand/entropy.hpp>
#include <gridrand/shares/record.hpp>

namespace gridrand::shares {
namespace {

using gridrand::detail::field_reader;

constexpr std::array<std::string_view, 3> kind_names{"blocks", "same-size", "covers"};

int read_digit(field_reader& reader, const std::string& name, int least, int most) {
  const std::string_view text = reader.field();
  if (text.size() != 1 || text[0] < '0' + least || text[0] > '0' + most) {
    reader.fail("the " + name + " is not from " + std::to_string(least) + " to " +
                std::to_string(most));
  }
  return text[0] - '0';
}

scheme read_scheme(field_reader& reader) {
  const auto* name = std::find(kind_names.begin(), kind_names.end(), reader.field());
  if (name == kind_names.end()) reader.fail("its kind of scheme is unknown");
  const auto kind = static_cast<scheme_kind>(name - kind_names.begin());
  const int most = kind == scheme_kind::covers ? 2 : most_shares;
  const int threshold = read_digit(reader, "threshold", 2, most);
  const int shares = read_digit(reader, "number of shares", threshold, most);
  if (kind == scheme_kind::covers) return scheme::with_covers();
  return kind == scheme_kind::blocks ? scheme::blocks(threshold, shares)
                                     : scheme::same_size(threshold, shares);
}

}  // namespace

set_id set_id_from_os() {
  return {seed_from_os().value, seed_from_os().value};
}

std::string to_string(const record& share) {
  if (share.number < 1 || share.number > share.method.shares()) {
    throw std::invalid_argument{"the scheme has no share " + std::to_string(share.number)};
  }
  std::string text = "gridrand-share:1:";
  text += kind_names[static_cast<std::size_t>(share.method.kind())];
  for (const int digit : {share.method.threshold(), share.method.shares(), share.number}) {
    text += ':' + std::to_string(digit);
  }
  text += ':';
  for (const u64 half : share.set) gridrand::detail::append_hex(text, half, 16);
  return text;
}

record record_from_string(std::string_view text) {
  field_reader reader{text, "cannot read the share's record: "};
  reader.expect("gridrand-share", "it does not start with \"gridrand-share:\"");
  reader.expect("1", "its format version is not 1, the only one that this release reads");
  const scheme method = read_scheme(reader);
  const int number = read_digit(reader, "share's number", 1, method.shares());
  const std::string_view set = reader.sized_field(32, "set");
  reader.finish("set");
  return {
      method, number, {reader.hex(set.substr(0, 16), "set"), reader.hex(set.substr(16), "set")}};
}

}  // namespace gridrand::shares
