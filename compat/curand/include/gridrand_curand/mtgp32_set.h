// A parameter set of MTGP32, in its authors' layout, and their way to seed a state. It follows
// the header that defines GRIDRAND_FN, and its names have a prefix so that no macro meets them.
#pragma once

// NOLINTBEGIN(readability-identifier-naming)
struct mtgp32_params_fast {
  int mexp;
  int pos;
  int sh1;
  int sh2;
  unsigned tbl[16];
  unsigned tmp_tbl[16];
  unsigned flt_tmp_tbl[16];
  unsigned mask;
  unsigned char poly_sha1[21];
};
using mtgp32_params_fast_t = mtgp32_params_fast;
// NOLINTEND(readability-identifier-naming)

/// Writes the 351 words of a state.
static GRIDRAND_FN void mtgp32_init_state(unsigned* gr_words, const mtgp32_params_fast* gr_set,
                                          unsigned gr_seed) {
  const unsigned gr_hidden = gr_set->tbl[4] ^ gr_set->tbl[8] << 16;
  const unsigned gr_folded = gr_hidden + (gr_hidden >> 16);
  const unsigned gr_filler = (gr_folded + (gr_folded >> 8)) % 256 * 0x01010101U;
  unsigned gr_word = gr_words[0] = gr_seed;
  for (int gr_i = 1; gr_i <= gr_set->mexp / 32; ++gr_i) {
    gr_word =
        (1812433253U * (gr_word ^ gr_word >> 30) + gr_i) ^ (gr_i == 1 ? gr_hidden : gr_filler);
    gr_words[gr_i] = gr_word;
  }
}

/// The same for cuRAND's state `gr_index` of a seed.
static GRIDRAND_FN void gridrand_seed_mtgp32(unsigned* gr_words, const mtgp32_params_fast* gr_sets,
                                             unsigned gr_index, unsigned long long gr_seed) {
  mtgp32_init_state(gr_words, gr_sets + gr_index,
                    static_cast<unsigned>(gr_seed ^ gr_seed >> 32) + gr_index + 1);
}

/// Each table is linear in the bits of its index, so its entries 1, 2, 4 and 8 give the rest.
GRIDRAND_FN constexpr mtgp32_params_fast gridrand_mtgp32_set(int gr_middle, int gr_left,
                                                             int gr_right,
                                                             const unsigned (&gr_entries)[8],
                                                             const char* gr_digest) {
  mtgp32_params_fast gr_set{11213, gr_middle, gr_left, gr_right, {}, {}, {}, 0xFFF80000U, {}};
  for (int gr_i = 0; gr_i < 16; ++gr_i) {
    for (int gr_bit = 0; gr_bit < 4; ++gr_bit) {
      if ((gr_i >> gr_bit) % 2 == 0) continue;
      gr_set.tbl[gr_i] ^= gr_entries[gr_bit];
      gr_set.tmp_tbl[gr_i] ^= gr_entries[4 + gr_bit];
    }
    gr_set.flt_tmp_tbl[gr_i] = gr_set.tmp_tbl[gr_i] >> 9 | 0x3F800000U;
  }
  for (int gr_i = 0; gr_i < 40; ++gr_i) {
    const int gr_digit = gr_digest[gr_i] - (gr_digest[gr_i] <= '9' ? '0' : 'a' - 10);
    gr_set.poly_sha1[gr_i / 2] |= static_cast<unsigned char>(gr_digit << (gr_i % 2 == 0 ? 4 : 0));
  }
  return gr_set;
}
