// Made by tools/make_math_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// |z| / x as a polynomial in w - 3, for w from 0 to 6.
GRIDRAND_FN constexpr array<double, 24> normal_f64_centre() {
  return {{
      0x1.25e47a9d5da59p+1, 0x1.5deb0f5218a73p-2, -0x1.09e91f88fdf8dp-7,
      -0x1.35fee3cbddf6cp-10, 0x1.21422adf6658bp-12, -0x1.2db79056bb01dp-16,
      -0x1.4bcaee8ecae1dp-19, 0x1.55a6c8153d975p-21, -0x1.1fc54c346752dp-25,
      -0x1.09a944ba0a3a7p-27, 0x1.afce98be8f2c6p-30, -0x1.86eb7adf4d0f1p-35,
      -0x1.af1e5bccc0892p-36, 0x1.0c976564fa31ap-38, 0x1.3b6f6d0222719p-47,
      -0x1.511cb431a310bp-44, 0x1.42fccadc7ebd6p-47, 0x1.bed8fa6f9e7cep-52,
      -0x1.09079b876871fp-52, 0x1.4fdcdea3b9cbdp-56, 0x1.a9fc5faa31fadp-59,
      -0x1.46ebf3a40cc3ep-61, -0x1.10b595ecdb58bp-66, 0x1.cf60af6e9f86ap-68,
  }};
}

// |z| / x as a polynomial in the distance of w from the middle of its piece.
GRIDRAND_FN const array<double, 16>* normal_f64_tails() {
  alignas(128) static constexpr array<double, 16> table[] = {
      {{  // w from 6 to 8
        0x1.c0e2ff007f305p+1, 0x1.0f25e4256e4bfp-2, -0x1.0e8782652adc6p-7,
        0x1.93bf49d921abfp-12, -0x1.2d0c1e792427bp-18, -0x1.807ef98a50522p-19,
        0x1.1d120670669b0p-21, -0x1.e8fff8a206e97p-25, 0x1.da919c7bcb6ddp-29,
        0x1.2226bb8ed7b45p-34, -0x1.a0944df5293a9p-35, 0x1.d3d4baf3944f6p-38,
        -0x1.269a6b53cb8bap-41, 0x1.64c469ecf613bp-47, 0x1.36e7af921bb66p-48,
        -0x1.aa0036605fae7p-51,
      }},
      {{  // w from 8 to 12
        0x1.0f24db5eab571p+2, 0x1.cbe16b62e4c7ap-3, -0x1.60e09d497241dp-8,
        0x1.fcb1fed2986f7p-13, -0x1.8e2573bf6002cp-17, 0x1.c06d0c07e7765p-22,
        0x1.eec9624a4846bp-27, -0x1.689e6dd1320c0p-28, 0x1.7ee27348a29cbp-31,
        -0x1.211b154715dffp-34, 0x1.436a62962560ap-38, -0x1.b510f4d7bdfaap-43,
        -0x1.46b976954a345p-48, 0x1.2053bba130577p-49, -0x1.34dc87c3f5c17p-52,
        0x1.8b4a23ad3c494p-56,
      }},
      {{  // w from 12 to 16
        0x1.43f133209fe6fp+2, 0x1.86617c653c267p-3, -0x1.b73de5c8979ccp-9,
        0x1.e384b4505d8c1p-14, -0x1.45e887826c26ap-18, 0x1.d8aff94912366p-23,
        -0x1.4cd9a1f3213abp-27, 0x1.760a4b3b00177p-32, -0x1.608e95ce380acp-40,
        -0x1.8f3939240d32cp-40, 0x1.aa076b61714f7p-43, -0x1.39bb94af58c23p-46,
        0x1.77df9c43e422cp-50, -0x1.787816c5cc952p-54, 0x1.2da399e6e768cp-58,
        -0x1.2da0035ba0fdap-63,
      }},
      {{  // w from 16 to 24
        0x1.86b1c939c1904p+2, 0x1.471fe2621429ep-3, -0x1.04db220ff7269p-9,
        0x1.99f52819cfd16p-15, -0x1.8f5a64e7406bfp-20, 0x1.b112dd8506894p-25,
        -0x1.f4053468e715dp-30, 0x1.2b4274bf5b667p-34, -0x1.6a367b4f2a87dp-39,
        0x1.ab83e824be71fp-44, -0x1.c99f8060cac8dp-49, 0x1.6687630fea29fp-54,
        0x1.59e171480be3dp-62, -0x1.24bc3bd5727cap-62, 0x1.2e8f3815ff4c9p-65,
        -0x1.430cd168d7506p-69,
      }},
      {{  // w from 24 to 32
        0x1.d19e13965ac09p+2, 0x1.147590ea7779ep-3, -0x1.3cebe2ead3b24p-10,
        0x1.675ef3bfaf05cp-16, -0x1.fa3f20f963f5bp-22, 0x1.8db12d8957e11p-27,
        -0x1.4dafeea6308dap-32, 0x1.249792b2ee97ap-37, -0x1.08bef99519f26p-42,
        0x1.ea5d0160c11e6p-48, -0x1.cdf850e28cedap-53, 0x1.b8280a4be1df4p-58,
        -0x1.a4a45c6933b3dp-63, 0x1.8f5178e21e267p-68, -0x1.7d8089c936014p-73,
        0x1.3e98de564c3bep-78,
      }},
      {{  // w from 32 to 48
        0x1.18040f6db55cbp+3, 0x1.ce33270336f0fp-4, -0x1.7416d6fcbb4bep-11,
        0x1.2934981dded17p-17, -0x1.27671e0dad02cp-23, 0x1.47d2e4360c2d2p-29,
        -0x1.84e14b804701fp-35, 0x1.e26205d5d9b27p-41, -0x1.34ea1fe94e48fp-46,
        0x1.954879b7d575bp-52, -0x1.0eed058438493p-57, 0x1.6f9f2ed98a540p-63,
        -0x1.f56e12ef01aa0p-69, 0x1.5bd6892037dadp-74, -0x1.16384d98e6950p-79,
        0x1.88bae3d820192p-85,
      }},
  };
  return table;
}

}  // namespace gridrand::detail
