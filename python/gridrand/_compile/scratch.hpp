// Numba's run-time library, for the arrays and lists that one sample makes on a GPU.
#pragma once

#include "lowered.hpp"

namespace gridrand::python {

/// It starts empty for each sample, so a block that is never released costs only its room.
class scratch {
 public:
  scratch() = default;
  /// `lacks_room` is set when a request fails.
  GRIDRAND_FN scratch(char* room, u32 size, u32* lacks_room)
      : room_{room}, size_{size}, lacks_room_{lacks_room} {}

  /// The first free block that is large enough, or null.
  GRIDRAND_FN char* allocate(u64 bytes) {
    u32 at = 0;
    for (; at < used_; at += sizeof(block) + head(room_ + at).size) {
      if (head(room_ + at).holders == 0 && (!keeps_joined(at) || head(room_ + at).size >= bytes)) {
        break;
      }
    }
    if (at == used_) {
      if (bytes > size_ || bytes + sizeof(block) > size_ - used_) {
        *lacks_room_ = 1;
        return nullptr;
      }
      head(room_ + at).size = (static_cast<u32>(bytes) + 15) / 16 * 16;
      used_ += sizeof(block) + head(room_ + at).size;
    }
    split(at, (static_cast<u32>(bytes) + 15) / 16 * 16);
    head(room_ + at).holders = 1;
    head(room_ + at).moved_by = 0;
    return room_ + at;
  }

  /// These two go by the address of the data.
  GRIDRAND_FN char* allocate_data(u64 bytes) {
    char* const owner = allocate(bytes);
    return owner == nullptr ? nullptr : data_of(owner);
  }
  GRIDRAND_FN static void release_data(char* data) {
    if (data != nullptr) release(data - sizeof(block));
  }

  GRIDRAND_FN static char* data_of(char* owner) {
    return owner + head(owner).moved_by + sizeof(block);
  }

  /// Moves its data to another block, and returns where they are now, or null.
  GRIDRAND_FN char* resize(char* owner, u64 bytes) {
    char* const old = owner + head(owner).moved_by;
    if (bytes <= head(old).size) return data_of(owner);
    char* const made = allocate(bytes);
    if (made == nullptr) return nullptr;
    move_bytes<u64>(data_of(made), data_of(owner), head(old).size);
    if (old != owner) head(old).holders = 0;
    head(owner).moved_by = made - owner;
    return data_of(owner);
  }

  GRIDRAND_FN static void hold(char* owner) {
    if (owner != nullptr) ++head(owner).holders;
  }

  GRIDRAND_FN static void release(char* owner) {
    if (owner != nullptr && --head(owner).holders == 0) {
      head(owner + head(owner).moved_by).holders = 0;
    }
  }

 private:
  struct block {
    u32 size;  // of what follows
    u32 holders;
    i64 moved_by;  // to the block that has its data
  };

  GRIDRAND_FN static block& head(char* at) { return *reinterpret_cast<block*>(at); }

  GRIDRAND_FN void split(u32 at, u32 size) {
    const u32 spare = head(room_ + at).size - size;
    if (spare == 0) return;
    head(room_ + at).size = size;
    head(room_ + at + sizeof(block) + size) = {spare - u32{sizeof(block)}, 0, 0};
  }

  /// Joins the free blocks from `at` on. If no other follows, it gives them up and returns false.
  GRIDRAND_FN bool keeps_joined(u32 at) {
    u32 end = at;
    while (end < used_ && head(room_ + end).holders == 0) {
      end += sizeof(block) + head(room_ + end).size;
    }
    head(room_ + at).size = end - at - sizeof(block);
    if (end == used_) used_ = at;
    return at < used_;
  }

  char* room_;
  u32 size_;
  u32* lacks_room_;
  u32 used_ = 0;
};

}  // namespace gridrand::python
