// Made by tools/make_function_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// (1 + 2x) e^(x^2) erfc(x) - 1 in powers of (x - k) / (x + k), where k is 2 or 3.
GRIDRAND_FN constexpr array<float, 11> erfc_f32_coefficients() {
  return {{
      0x1.1ba038p-2F, -0x1.7bf640p-4F, -0x1.5407bap-3F,
      0x1.4ffe34p-3F, -0x1.bc1d32p-5F, -0x1.08f026p-7F,
      0x1.1b78c4p-7F, 0x1.698432p-10F, -0x1.41bdcep-10F,
      -0x1.df6364p-12F, -0x1.c23378p-16F,
  }};
}
GRIDRAND_FN constexpr array<double, 24> erfc_f64_coefficients() {
  return {{
      0x1.03148b5f9261dp-2, -0x1.15c084bb9e8f7p-3, -0x1.85a15c58aa703p-5,
      0x1.098366a5b4840p-3, -0x1.e88b803a46acbp-4, 0x1.17ca2877ece84p-4,
      -0x1.8574c40cd1512p-6, 0x1.4b884e474d3efp-9, 0x1.ef1bde198b029p-10,
      -0x1.98db50bd63019p-11, -0x1.b912d6a5e538ep-14, 0x1.065a1d16d8cc7p-13,
      0x1.4c411b885509bp-18, -0x1.5136304520962p-16, -0x1.8aeb36c820e7cp-21,
      0x1.d17b92bf5bb47p-19, 0x1.867ab43f1d9c3p-22, -0x1.46269302f4a90p-21,
      -0x1.3d9a67ed3524fp-23, 0x1.83f3d3d076db9p-24, 0x1.783c963e0803dp-25,
      -0x1.6d1f1f543b4a0p-28, -0x1.f34992140e5b7p-28, -0x1.7956e99567f75p-30,
  }};
}

// erf(x) / x - 1 in powers of x^2, up to 1.
GRIDRAND_FN constexpr array<float, 7> erf_f32_coefficients() {
  return {{
      0x1.06eba8p-3F, -0x1.81273ep-2F, 0x1.ce2d10p-4F,
      -0x1.b7fabap-6F, 0x1.541270p-8F, -0x1.a45088p-11F,
      0x1.4a5690p-14F,
  }};
}
GRIDRAND_FN constexpr array<double, 13> erf_f64_coefficients() {
  return {{
      0x1.06eba8214db69p-3, -0x1.812746b0379e6p-2, 0x1.ce2f21a042b30p-4,
      -0x1.b82ce31284e00p-6, 0x1.565bcd0dbaa38p-8, -0x1.c02db3dac435fp-11,
      0x1.f9a321d5b8e1ep-14, -0x1.f4d1e3183f7aep-17, 0x1.b9df224ca4b97p-20,
      -0x1.5f1ecb6f0764cp-23, 0x1.f7b4bf3b13964p-27, -0x1.389d4f2641625p-30,
      0x1.05ffd737fb32ep-34,
  }};
}

// The normal quantile of 1/2 + q, over q and less 2.5, in powers of q^2, up to 1/4.
GRIDRAND_FN constexpr array<float, 7> probit_f32_coefficients() {
  return {{
      0x1.b26406p-8F, 0x1.4ffdc8p+1F, 0x1.717cb8p+2F,
      0x1.f34028p+3F, 0x1.8f7af6p+5F, 0x1.5a2a24p+6F,
      0x1.1a3ca8p+10F,
  }};
}
GRIDRAND_FN constexpr array<double, 14> probit_f64_coefficients() {
  return {{
      0x1.b263fec4e0b23p-8, 0x1.4ffddeaa22e3dp+1, 0x1.71713082cad68p+2,
      0x1.f55d0d84c0334p+3, 0x1.7849488286471p+5, 0x1.2ba92838a4231p+7,
      0x1.f039c090ff58ap+8, 0x1.a720a3446c56ep+10, 0x1.68d33552aa323p+12,
      0x1.6e04207d016dbp+14, 0x1.87656d6772bf3p+14, 0x1.a97812d04645bp+19,
      -0x1.b8aa5819fc909p+21, 0x1.47b17a814ae46p+24,
  }};
}

// |z| at a tail of e^-w, in powers of the distance of w from its piece's middle.
// The constant term takes two entries.
GRIDRAND_FN const array<float, 9>* probit_f32_tails() {
  alignas(128) GRIDRAND_TABLE array<float, 9> table[] = {
      {{  // w from 1 to 1.5
        0x1.20936ap-1F, -0x1.2b7d0ep-27F, 0x1.aeff0ep-1F,
        -0x1.c504c4p-3F, 0x1.a6a4c2p-4F, -0x1.d614c0p-5F,
        0x1.1de244p-5F, -0x1.851fcap-6F, 0x1.039bf2p-6F,
      }},
      {{  // w from 1.5 to 2
        0x1.e0f34cp-1F, 0x1.20772ap-28F, 0x1.5ab30ep-1F,
        -0x1.f8ae1ap-4F, 0x1.4c5a82p-5F, -0x1.06835cp-6F,
        0x1.c6418ap-8F, -0x1.ab9038p-9F, 0x1.9603dap-10F,
      }},
      {{  // w from 2 to 3
        0x1.64248ep+0F, 0x1.3122c8p-25F, 0x1.1542b8p-1F,
        -0x1.118904p-4F, 0x1.f1a800p-7F, -0x1.10e518p-8F,
        0x1.48de86p-10F, -0x1.bc652ap-12F, 0x1.26fa4cp-13F,
      }},
      {{  // w from 3 to 4
        0x1.e0be18p+0F, -0x1.44e12ap-26F, 0x1.c3fe16p-2F,
        -0x1.355676p-5F, 0x1.8cb6f6p-8F, -0x1.34947ap-10F,
        0x1.0844dap-12F, -0x1.eda354p-15F, 0x1.d21720p-17F,
      }},
      {{  // w from 4 to 6
        0x1.3c47b8p+1F, -0x1.768f5ap-25F, 0x1.6e332ap-2F,
        -0x1.54dc44p-6F, 0x1.2daae6p-9F, -0x1.457004p-12F,
        0x1.83ce66p-15F, -0x1.03aea6p-17F, 0x1.5690b4p-20F,
      }},
      {{  // w from 6 to 8
        0x1.8f0b10p+1F, 0x1.3c52c4p-25F, 0x1.2dd6a2p-2F,
        -0x1.877fd8p-7F, 0x1.e87120p-11F, -0x1.756baep-14F,
        0x1.3bf65ap-17F, -0x1.24574cp-20F, 0x1.1218e8p-23F,
      }},
      {{  // w from 8 to 12
        0x1.f4fc30p+1F, 0x1.85fdeap-24F, 0x1.ee4076p-3F,
        -0x1.b65c2ap-8F, 0x1.79b424p-12F, -0x1.905afap-16F,
        0x1.d70f84p-20F, -0x1.3822dap-23F, 0x1.98a56cp-27F,
      }},
      {{  // w from 12 to 16
        0x1.3298c0p+2F, -0x1.6a6110p-23F, 0x1.9ae6a2p-3F,
        -0x1.febb54p-9F, 0x1.36a256p-13F, -0x1.d2c3a2p-18F,
        0x1.85dc52p-22F, -0x1.64ef72p-26F, 0x1.4bf512p-30F,
      }},
      {{  // w from 16 to 24
        0x1.7844f8p+2F, -0x1.568522p-23F, 0x1.530970p-3F,
        -0x1.21efdep-9F, 0x1.e836bcp-15F, -0x1.fcf688p-20F,
        0x1.279e60p-24F, -0x1.836ee0p-29F, 0x1.f702a2p-34F,
      }},
      {{  // w from 24 to 32
        0x1.c57d04p+2F, -0x1.3f417cp-24F, 0x1.1b9674p-3F,
        -0x1.55c8f6p-10F, 0x1.9741a8p-16F, -0x1.2d4894p-21F,
        0x1.f12b1ap-27F, -0x1.c2706ep-32F, 0x1.9f6b5cp-37F,
      }},
      {{  // w from 32 to 48
        0x1.12f734p+3F, -0x1.d9aed4p-22F, 0x1.d67996p-4F,
        -0x1.8844fap-11F, 0x1.446c1cp-17F, -0x1.4d9168p-23F,
        0x1.7f245cp-29F, -0x1.f0fa64p-35F, 0x1.4006dep-40F,
      }},
      {{  // w from 48 to 64
        0x1.48a8acp+3F, 0x1.a9863ep-22F, 0x1.8b2172p-4F,
        -0x1.d27068p-12F, 0x1.11b3bep-18F, -0x1.9012c6p-25F,
        0x1.46c310p-31F, -0x1.255e78p-37F, 0x1.0c8566p-43F,
      }},
      {{  // w from 64 to 96
        0x1.8bf888p+3F, -0x1.8b89f0p-24F, 0x1.48e4bcp-4F,
        -0x1.0db8fap-12F, 0x1.b892acp-20F, -0x1.c05a2cp-27F,
        0x1.fe7808p-34F, -0x1.484a80p-40F, 0x1.a3efb8p-47F,
      }},
      {{  // w from 96 to 128
        0x1.d724e2p+3F, -0x1.e7e89ep-22F, 0x1.14eef4p-4F,
        -0x1.429ed4p-13F, 0x1.76bbf8p-21F, -0x1.0f83f0p-28F,
        0x1.b83226p-36F, -0x1.887414p-43F, 0x1.650facp-50F,
      }},
  };
  return table;
}
GRIDRAND_FN const array<double, 18>* probit_f64_tails() {
  alignas(128) GRIDRAND_TABLE array<double, 18> table[] = {
      {{  // w from 1 to 1.5
        0x1.209369aa0630bp-1, 0x1.90a5af1f6900ep-55, 0x1.aeff0e9148f0ap-1,
        -0x1.c5046bdab8457p-3, 0x1.a6a446c18dd47p-4, -0x1.d68319d9d9d02p-5,
        0x1.1e2f3b9ab4a4ap-5, -0x1.6f57af400f731p-6, 0x1.e8d87d0f173ebp-7,
        -0x1.4dd20d03d2e31p-7, 0x1.d0eba3a4c86d8p-8, -0x1.48bd44a68821cp-8,
        0x1.d6c6d320637f8p-9, -0x1.5465b60aaacbbp-9, 0x1.eb5b117813eb6p-10,
        -0x1.68c0ae4432db8p-10, 0x1.38a3420aa315cp-10, -0x1.d10ca88b62caep-11,
      }},
      {{  // w from 1.5 to 2
        0x1.e0f34c234903dp-1, -0x1.6ad81c0fd7cf1p-56, 0x1.5ab30dc17bb2cp-1,
        -0x1.f8ae0dc79a78bp-4, 0x1.4c5a74fcf1e18p-5, -0x1.0692c4b8b9ae0p-6,
        0x1.c6602d7f366ecp-8, -0x1.9f510f0c7bdbap-9, 0x1.89d7faf7bb678p-10,
        -0x1.7f7a041524058p-11, 0x1.7ce1bb3c030b0p-12, -0x1.803831cc94211p-13,
        0x1.88742a14cb031p-14, -0x1.94f579fe1903dp-15, 0x1.a466fd8dfdb9fp-16,
        -0x1.b8a640c923b0fp-17, 0x1.f67c42c301ce9p-18, -0x1.0a984bf142d5fp-18,
      }},
      {{  // w from 2 to 3
        0x1.64248e92491a4p+0, 0x1.612d3733d66bdp-58, 0x1.1542b8b555ea2p-1,
        -0x1.1188d1fd58a79p-4, 0x1.f1a77508986eep-7, -0x1.112387da42a87p-8,
        0x1.493551ecfeb62p-10, -0x1.a3be907016b8cp-12, 0x1.15d98c6c62935p-13,
        -0x1.79e58d22d9fa2p-15, 0x1.063e9b23b40abp-16, -0x1.71c524a8ed93cp-18,
        0x1.0817d017309cep-19, -0x1.7d0d9e895e159p-21, 0x1.127e011873e83p-22,
        -0x1.925769b2e32d0p-24, 0x1.5bf25d41bc8dbp-25, -0x1.026952a9420d3p-26,
      }},
      {{  // w from 3 to 4
        0x1.e0be17ae56a67p+0, 0x1.1f655fc68814ap-57, 0x1.c3fe15ed8952bp-2,
        -0x1.35566fd19e20dp-5, 0x1.8cb6e703e7bd6p-8, -0x1.34a6154cf6395p-10,
        0x1.08564a45542b4p-12, -0x1.dfa48d3591bc6p-15, 0x1.c43c00979e86bp-17,
        -0x1.b64b693bd2464p-19, 0x1.b1a82fd7da45cp-21, -0x1.b407724605c69p-23,
        0x1.bc1d693ec53fep-25, -0x1.c920f2e52c7b0p-27, 0x1.d985dff474be0p-29,
        -0x1.ef584a38a74a5p-31, 0x1.19d9b8ffc7ed9p-32, -0x1.2a96d08917532p-34,
      }},
      {{  // w from 4 to 6
        0x1.3c47b79ebb0cdp+1, 0x1.8ddd8db96b20ep-53, 0x1.6e332925ad6b0p-2,
        -0x1.54dc0a549e9b2p-6, 0x1.2daa94cf6c15cp-9, -0x1.45b829683939cp-12,
        0x1.843243ddbab05p-15, -0x1.eae0e321b1042p-18, 0x1.42db5b3ed04b7p-20,
        -0x1.b4d6d46e3f5bap-23, 0x1.2dd8561f01150p-25, -0x1.a80d5b4eeef55p-28,
        0x1.2de716e62d2aep-30, -0x1.b266058b63ba6p-33, 0x1.382c7cbcdbab5p-35,
        -0x1.c88f16bb23a1bp-38, 0x1.89cf263e95f94p-40, -0x1.23f318efd15bbp-42,
      }},
      {{  // w from 6 to 8
        0x1.8f0b104ed2952p+1, -0x1.83003032fedc4p-54, 0x1.2dd6a27958325p-2,
        -0x1.877fd08ead21ep-7, 0x1.e8710fae40b77p-11, -0x1.75804604bd643p-14,
        0x1.3c0aa5be1f1cbp-17, -0x1.1c28213db1e19p-20, 0x1.0a086e3298e4cp-23,
        -0x1.005bda95ccccap-26, 0x1.f8dfd92e5f632p-30, -0x1.f99350b3a2745p-33,
        0x1.0091f39867d17p-35, -0x1.0745e4ea8b23cp-38, 0x1.0ff908f0671e6p-41,
        -0x1.1bce5bdc87f8fp-44, 0x1.4226b1a1b7f9ep-47, -0x1.549936ef24a1ap-50,
      }},
      {{  // w from 8 to 12
        0x1.f4fc30beb17d2p+1, -0x1.42313f5abdd82p-53, 0x1.ee40760a45127p-3,
        -0x1.b65be468de170p-8, 0x1.79b3c4cd1ae62p-12, -0x1.90b08364a6100p-16,
        0x1.d7854bb38a176p-20, -0x1.273f76e8236d2p-23, 0x1.81664bf23f48bp-27,
        -0x1.0317d8cc23f29p-30, 0x1.642a95fcb6a81p-34, -0x1.f21c42e892d5cp-38,
        0x1.613cda31e060fp-41, -0x1.fa8307d6ce0f9p-45, 0x1.6aeb2adc60fb3p-48,
        -0x1.08a7bf9f171f5p-51, 0x1.c716f5b6c963dp-55, -0x1.50a150b73269fp-58,
      }},
      {{  // w from 12 to 16
        0x1.3298bf4aa7b48p+2, 0x1.e8189636887ddp-54, 0x1.9ae6a2d3eb0a7p-3,
        -0x1.febb49c20c0b3p-9, 0x1.36a24ce565bbdp-13, -0x1.d2dc68a0d819bp-18,
        0x1.85f4992eec04ap-22, -0x1.5b16bf15586cbp-26, 0x1.424f6ccf97a9fp-30,
        -0x1.347ed0abfb114p-34, 0x1.2e0aa4901daa0p-38, -0x1.2cf949c5f45abp-42,
        0x1.302a69d4c2e95p-46, -0x1.36edc0f385619p-50, 0x1.40201e407613dp-54,
        -0x1.4d0977f9663ebp-58, 0x1.78d8892b47759p-62, -0x1.8d6ee90a31d80p-66,
      }},
      {{  // w from 16 to 24
        0x1.7844f7521c453p+2, 0x1.f5f2b7016da90p-52, 0x1.53096ffda2e64p-3,
        -0x1.21efb35fd2857p-9, 0x1.e83648b893a63p-15, -0x1.fd5f169e295c9p-20,
        0x1.27e5ee834d110p-24, -0x1.6ec9446727426p-29, 0x1.dac2d438d30fbp-34,
        -0x1.3ce8d40e143c4p-38, 0x1.b1002da7b796dp-43, -0x1.2d2f4b15c471dp-47,
        0x1.a92fcefa736c7p-52, -0x1.2f94de424d461p-56, 0x1.b17a8c02f2397p-61,
        -0x1.3b0d0445757afp-65, 0x1.0dce767783c59p-69, -0x1.8e10166a7d648p-74,
      }},
      {{  // w from 24 to 32
        0x1.c57d03affe393p+2, 0x1.2ee258161c570p-52, 0x1.1b96736e77f3cp-3,
        -0x1.55c8f0aff7f12p-10, 0x1.97419bb6487bcp-16, -0x1.2d57f7abb6482p-21,
        0x1.f14915eab66ecp-27, -0x1.b6342e13557eap-32, 0x1.9381a5ded1b8fp-37,
        -0x1.7f6f926876528p-42, 0x1.7511bc2a72a14p-47, -0x1.71b52a41dc0eap-52,
        0x1.73cdcfa59d30dp-57, -0x1.7a6862d19dee8p-62, 0x1.8412b6268f486p-67,
        -0x1.9246528d42714p-72, 0x1.c57ce62a9e084p-77, -0x1.dcd5675211c3ep-82,
      }},
      {{  // w from 32 to 48
        0x1.12f733117f4d1p+3, -0x1.611a34676314bp-51, 0x1.d67995dc20ac4p-4,
        -0x1.8844c5a88578ep-11, 0x1.446bd430bf94bp-17, -0x1.4dd37662e2b9dp-23,
        0x1.7f7e38c9af64ap-29, -0x1.d6e24e83fdb36p-35, 0x1.2e494531bebd8p-40,
        -0x1.90b708ca4baffp-46, 0x1.100ccd08ba721p-51, -0x1.785d3c181fd4fp-57,
        0x1.085564ede1e65p-62, -0x1.77c3571102fe9p-68, 0x1.0b3519f4f3d3ep-73,
        -0x1.82f2283f8e253p-79, 0x1.49e2e2322551ap-84, -0x1.e52b7b3bc870fp-90,
      }},
      {{  // w from 48 to 64
        0x1.48a8acd4a3661p+3, -0x1.7dcb9ebbadd86p-55, 0x1.8b21728dcf3c3p-4,
        -0x1.d2705fe965a50p-12, 0x1.11b3b747a5354p-18, -0x1.90268a0486468p-25,
        0x1.46d6339095867p-31, -0x1.1d831e1853af7p-37, 0x1.04eabf06fa0fbp-43,
        -0x1.ec8edf3e580c8p-50, 0x1.dc5ef7bf1ab76p-56, -0x1.d586ea1a64ff6p-62,
        0x1.d5de85b24e79dp-68, -0x1.dc1105fd8aa77p-74, 0x1.e639dd223ddbbp-80,
        -0x1.f618a7fa45e89p-86, 0x1.19dd9a28e126dp-91, -0x1.2768718c0b1afp-97,
      }},
      {{  // w from 64 to 96
        0x1.8bf887cc64192p+3, 0x1.af5a440ef1155p-51, 0x1.48e4bc3da01e0p-4,
        -0x1.0db8d8235f4a6p-12, 0x1.b8924d625082ap-20, -0x1.c0b05591ccaa1p-27,
        0x1.feec963c7fd89p-34, -0x1.3745913daa82ap-40, 0x1.8cec299930edep-47,
        -0x1.0578f68058da1p-53, 0x1.610fe0caa4a78p-60, -0x1.e5f609611641ap-67,
        0x1.53b68b92a5ac6p-73, -0x1.e0d65075e5582p-80, 0x1.549b15ac6db60p-86,
        -0x1.eb64bc37cffcdp-93, 0x1.a1077d18a11d0p-99, -0x1.31ad55975d010p-105,
      }},
      {{  // w from 96 to 128
        0x1.d724e10be1bd7p+3, -0x1.a75df71090a96p-51, 0x1.14eef4462c205p-4,
        -0x1.429ece3072c61p-13, 0x1.76bbeecf0d677p-21, -0x1.0f9101b231fe2p-28,
        0x1.b84b552dcc12cp-36, -0x1.7e0fdaba5847dp-43, 0x1.5b0de8443cd19p-50,
        -0x1.45cb7114fcf8bp-57, 0x1.39824632b82fcp-64, -0x1.339317cd60642p-71,
        0x1.3279d2e6a7341p-78, -0x1.35460bf32a516p-85, 0x1.3ab2bc43491cap-92,
        -0x1.43d2f4dccfe64p-99, 0x1.6a31878213bfep-106, -0x1.7a694c5ffa1f0p-113,
      }},
      {{  // w from 128 to 192
        0x1.1acd79994ab5cp+4, -0x1.ff46ac436b94cp-51, 0x1.ce017262f416cp-5,
        -0x1.7700f907b9364p-14, 0x1.2fc10a63ae539p-22, -0x1.332c5da57ca18p-30,
        0x1.5b9a9a30198ffp-38, -0x1.a52ba0e018285p-46, 0x1.0b2881200adaep-53,
        -0x1.5e5301854d21fp-61, 0x1.d6f8f8c2687bdp-69, -0x1.42cee3963c45ep-76,
        0x1.c198b48fbf79cp-84, -0x1.3d0ad18059437p-91, 0x1.bfb1495fcac7ap-99,
        -0x1.41e8413f9fe8bp-106, 0x1.101ab78b43dd8p-113, -0x1.8dc10ca3d1ab1p-121,
      }},
      {{  // w from 192 to 256
        0x1.4fa551fb9e6d0p+4, -0x1.b2c900fe96b9ep-50, 0x1.85a02282a82b7p-5,
        -0x1.c241020806769p-15, 0x1.03c5a26ea6e8ep-23, -0x1.765ac68e8c1a0p-32,
        0x1.2deb2465016f8p-40, -0x1.04c3d9c4497e0p-48, 0x1.d7b4c9c8ec2cdp-57,
        -0x1.b90a83baf1421p-65, 0x1.a6d298db0d3c5p-73, -0x1.9d5c6920f0574p-81,
        0x1.9a8457508b526p-89, -0x1.9cf6208432346p-97, 0x1.a2f57f5c7fe3bp-105,
        -0x1.ade1447dfc302p-113, 0x1.df50f06b83e6ep-121, -0x1.f37ae241e723fp-129,
      }},
      {{  // w from 256 to 384
        0x1.92244272a6f20p+4, -0x1.0892178a36abap-50, 0x1.456be01167149p-5,
        -0x1.0682b3d7055bdp-15, 0x1.a7152dd5194bcp-25, -0x1.a9e805860f068p-34,
        0x1.dffc9d5b61e02p-43, -0x1.21afef6834101p-51, 0x1.6e3857013a9f6p-60,
        -0x1.dea4af1b43f5fp-69, 0x1.40be4dbc93920p-77, -0x1.b6633b41c0bb2p-86,
        0x1.306e78644acb0p-94, -0x1.ac353de16dea5p-103, 0x1.2d9778b8982fep-111,
        -0x1.b0a6935fa4b9fp-120, 0x1.6c96bac092fc8p-128, -0x1.09dffea98bd04p-136,
      }},
      {{  // w from 384 to 512
        0x1.dc9edb4197908p+4, -0x1.b4007aed12c68p-54, 0x1.12b1a84c10da4p-5,
        -0x1.3bec40c84c816p-16, 0x1.6b11cf4a3a3f0p-26, -0x1.04aaada10174bp-35,
        0x1.a3133de1917c2p-45, -0x1.68d93e36bd683p-54, 0x1.45715e6bf8f1dp-63,
        -0x1.2f77486cc8348p-72, 0x1.222fc15d70196p-81, -0x1.1b0079702c08bp-90,
        0x1.18666c0196830p-99, -0x1.1970a040329bep-108, 0x1.1ceb7aaff354cp-117,
        -0x1.23be152d21aeap-126, 0x1.448c53f9ed649p-135, -0x1.518d1c705fb78p-144,
      }},
      {{  // w from 512 to 768
        0x1.1d35cc88a516ep+5, -0x1.333d8560645dcp-53, 0x1.cb33c0dda58d1p-6,
        -0x1.7116e5f249e28p-17, 0x1.288176d7fd23cp-27, -0x1.29a6fa0191e7ep-37,
        0x1.4e95d69d32bd8p-47, -0x1.92e561402adc3p-57, 0x1.fc2f3ca21fa87p-67,
        -0x1.4b616ea1845b5p-76, 0x1.bb3654867bf6ep-86, -0x1.2e4b2cd751cbep-95,
        0x1.a30dacfaffd2dp-105, -0x1.262e624978a77p-114, 0x1.9db0b9610addfp-124,
        -0x1.283a5b1efa83ap-133, 0x1.f22d034884c7cp-143, -0x1.6ab75ad31d04cp-152,
      }},
  };
  return table;
}

}  // namespace gridrand::detail
