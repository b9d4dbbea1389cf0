// The part of XLA's binary interface for foreign functions that our handlers use, declared here so
// that building needs no JAX. XLA only appends to these structures until its major version changes,
// and then refuses our handlers. tests/python/test_jax.py compares every offset and
// constant with the header that the installed JAX ships.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gridrand::python::xla {

inline constexpr int major_version = 0;
inline constexpr int oldest_minor_version = 1;  // that has all of this

inline constexpr int asks_for_metadata = 1;
inline constexpr int invalid_argument = 3;
inline constexpr int type_f16 = 10;
inline constexpr int type_bf16 = 16;

struct error;

struct extension {
  std::size_t size;
  int kind;
  extension* next;
};

/// How the other structures begin.
struct header {
  std::size_t size;
  extension* extensions;
};

struct version {
  header start;
  int major;
  int minor;
};

struct metadata {
  std::size_t size;
  version built_for;
  std::uint32_t traits;
};

struct metadata_request {
  extension start;
  metadata* answer;
};

struct error_request {
  header start;
  const char* message;
  int code;
};

struct stream_request {
  header start;
  void* context;
  void* stream;
};

struct services {
  header start;
  version own;
  const void* internal;
  error* (*make_error)(error_request*);
  const void* unused[3];
  error* (*find_stream)(stream_request*);
};

struct buffer {
  header start;
  int type;
  void* data;
  std::int64_t rank;
  const std::int64_t* lengths;
};

struct buffers {
  header start;
  std::int64_t count;
  const int* kinds;
  const buffer* const* items;
};

struct text {
  const char* letters;
  std::size_t length;
};

struct numbers {
  int type;
  std::size_t count;
  const void* data;
};

/// They are in the order of their names.
struct attributes {
  header start;
  std::int64_t count;
  const int* kinds;
  const text* const* names;
  const void* const* items;
};

struct call {
  header start;
  const services* offered;
  void* context;
  int stage;
  buffers operands;
  buffers results;
  attributes constants;
};

using handler = error*(call*);

}  // namespace gridrand::python::xla
