#include "failure.hpp"

namespace gridrand::monte_carlo::detail {

failure::failure(int rank, u64 batch)
    : original_{std::current_exception()}, rank_{static_cast<u64>(rank)}, batch_{batch} {
  try {
    throw;
  } catch (const parameter_error& error) {
    kind_ = kind::parameter;
    where_ = error.where;
    message_ = error.cause;
  } catch (const non_finite_sample& error) {
    kind_ = kind::non_finite;
    where_ = error.where;
    index_ = error.output;
    value_bits_ = bit_cast<u64>(error.value);
  } catch (const tally_error& error) {
    kind_ = kind::tally;
    where_ = error.where;
    index_ = error.bin;
    value_bits_ = bit_cast<u64>(error.weight);
  } catch (const checkpoint_error& error) {
    kind_ = kind::checkpoint;
    message_ = error.what();
  } catch (const std::exception& error) {
    message_ = error.what();
  } catch (...) {
    message_ = "an exception that is no std::exception";
  }
}

failure::failure(reader& in)
    : rank_{in.number()},
      batch_{in.number()},
      kind_{in.number()},
      message_{in.text()},
      where_{in.number(), in.number(), in.number() != 0},
      index_{in.number()},
      value_bits_{in.number()} {}

void failure::write(writer& out) const {
  out.number(rank_).number(batch_).number(static_cast<u64>(kind_)).text(message_);
  out.number(where_.sequence).number(where_.position).number(where_.mirrored ? 1 : 0);
  out.number(index_).number(value_bits_);
}

void failure::raise() const {
  if (original_) std::rethrow_exception(original_);
  if (kind_ == kind::non_finite) {
    throw non_finite_sample{where_, static_cast<int>(index_), bit_cast<double>(value_bits_)};
  }
  if (kind_ == kind::tally)
    throw tally_error{where_, static_cast<i64>(index_), bit_cast<double>(value_bits_)};
  if (kind_ == kind::parameter) throw parameter_error{where_, message_};
  if (kind_ == kind::checkpoint) throw checkpoint_error{message_};
  throw rank_error{"rank " + std::to_string(rank_) + ": " + message_};
}

}  // namespace gridrand::monte_carlo::detail
