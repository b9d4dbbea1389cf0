#include "status.hpp"

#include <cstdio>
#include <cstdlib>
#include <gridrand/fill/places.hpp>
#include <new>
#include <string>

namespace gridrand::c {
namespace {

thread_local char latest_message[512];

}  // namespace

gridrand_status status_of_exception(const char* function) noexcept {
  const auto keep = [&](gridrand_status status, const char* cause) {
    std::snprintf(latest_message, sizeof latest_message, "%s: %s", function, cause);
    return status;
  };
  try {
    throw;
  } catch (const bad_generator& error) {
    return keep(GRIDRAND_BAD_GENERATOR, error.what());
  } catch (const cuda_error& error) {
    return keep(GRIDRAND_CUDA_ERROR, error.what());
  } catch (const std::out_of_range& error) {
    return keep(GRIDRAND_PAST_THE_END, error.what());
  } catch (const std::logic_error& error) {
    return keep(GRIDRAND_BAD_ARGUMENT, error.what());
  } catch (const std::bad_alloc&) {
    return keep(GRIDRAND_SYSTEM_ERROR, "there is not enough memory");
  } catch (const std::exception& error) {
    return keep(GRIDRAND_SYSTEM_ERROR, error.what());
  }
}

void stop() noexcept {
  std::fprintf(stderr, "%s\n", latest_message);
  std::fflush(nullptr);
  std::abort();
}

void throw_null(const char* name) {
  throw std::invalid_argument{std::string{name} + " is null"};
}

}  // namespace gridrand::c

const char* gridrand_message() {
  return gridrand::c::latest_message;
}
