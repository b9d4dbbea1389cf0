// What the replacement does otherwise than cuRAND. test_against_curand.py has the rest.
#include <curand_kernel.h>
#include <curand_mtgp32_host.h>
#include <curand_mtgp32dc_p_11213.h>

#include <boost/math/special_functions/gamma.hpp>
#include <set>

#include "support/back_ends.hpp"
#include "support/statistics.hpp"

namespace test {
namespace {

template <class T>
double poisson_fit(const std::vector<T>& counts, double mean) {
  const auto cdf = [=](double k) {
    return k < 0 ? 0 : boost::math::gamma_q(std::floor(k) + 1, mean);
  };
  return fit({counts.begin(), counts.end()}, cdf, true);
}

template <class T>
double normal_fit(const std::vector<T>& values) {
  return fit(
      {values.begin(), values.end()}, [](double z) { return std::erfc(-z / std::sqrt(2.0)) / 2; },
      false);
}

template <class State>
std::vector<unsigned> poisson_counts(State s, double mean, std::size_t count) {
  std::vector<unsigned> counts(count);
  for (unsigned& each : counts) each = curand_poisson(&s, mean);
  return counts;
}

template <class State>
State started(u64 seed, u64 subsequence = 0) {
  State s{};
  curand_init(seed, subsequence, 0, &s);
  return s;
}

template <class State>
using curand_states = typed<State>;
using pseudo_states = testing::Types<curandState, curandStatePhilox4_32_10, curandStateMRG32k3a>;
TYPED_TEST_SUITE(curand_states, pseudo_states, );

TYPED_TEST(curand_states, draw_the_poisson_law_at_every_mean) {
  for (const double mean : {63.9, 64.0, 1000.0, 4001.0, 4e9}) {
    const auto counts = poisson_counts(started<TypeParam>(1), mean, 200000);
    EXPECT_GT(poisson_fit(counts, mean), alarm_level) << mean;
    EXPECT_LT(poisson_fit(counts, mean + 0.05 * std::sqrt(mean)), alarm_level) << mean;
  }
  for (const double bad : {double{NAN}, HUGE_VAL, 5e9}) {
    EXPECT_EQ(poisson_counts(started<TypeParam>(1), bad, 1)[0], ~0U);
  }
}

TEST(curand_mrg32k3a, has_no_dead_seed_and_no_wrong_subsequence) {
  for (const u64 a : {u64{0}, u64{4294967087}, u64{4294944443}}) {
    auto s = started<curandStateMRG32k3a>(0xAAAAAAAA55555555 ^ (a << 32 | a));
    std::set<unsigned> first;
    std::set<unsigned> second;
    for (int i = 0; i < 100; ++i) {
      curand(&s);
      first.insert(s.s1[2]);
      second.insert(s.s2[2]);
    }
    // Three equal words, as most seeds give, make the first recurrence repeat one value.
    EXPECT_GE(first.size(), 99U);
    EXPECT_EQ(second.size(), 100U);
  }
  for (int bit = 1; bit < 64; ++bit) {
    auto whole = started<curandStateMRG32k3a>(7, u64{1} << bit);
    auto halves = started<curandStateMRG32k3a>(7, u64{1} << (bit - 1));
    skipahead_subsequence(u64{1} << (bit - 1), &halves);
    EXPECT_EQ(curand(&whole), curand(&halves)) << bit;
  }
}

curandStateScrambledSobol32 scrambled_state(int dimension) {
  curandDirectionVectors32_t* vectors = nullptr;
  unsigned* constants = nullptr;
  curandGetDirectionVectors32(&vectors, CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6);
  curandGetScrambleConstants32(&constants);
  curandStateScrambledSobol32 s{};
  curand_init(vectors[dimension], constants[dimension], 0, &s);
  return s;
}

TEST(curand_sobol, scrambled_tables_keep_the_net_and_never_change) {
  auto x = scrambled_state(0);
  auto y = scrambled_state(1);
  std::set<unsigned> filled;
  gr::known::digest sum;
  for (int i = 0; i < 256; ++i) {
    filled.insert(curand(&x) >> 28 << 4 | curand(&y) >> 28);
    sum.add(gr::detail::join(x.x, y.x));
  }
  EXPECT_EQ(filled.size(), 256U);
  EXPECT_EQ(sum.value(), 9694556644472402419U) << frozen;
}

TEST(curand_sobol, states_draw_the_normal_and_poisson_laws) {
  auto s = scrambled_state(19999);
  std::vector<double> normals(1 << 16);
  for (double& z : normals) z = curand_normal_double(&s);
  EXPECT_GT(normal_fit(normals), alarm_level);
  for (const double mean : {0.5, 100.0, 5000.0}) {
    EXPECT_GT(poisson_fit(poisson_counts(s, mean, 1 << 15), mean), alarm_level) << mean;
  }
}

/// State 0 of seed 0, for the host.
curandStateMtgp32 mtgp32_state(mtgp32_kernel_params& constants) {
  const mtgp32_params_fast& set = mtgp32dc_params_fast_11213[0];
  constants.pos_tbl[0] = set.pos;
  constants.sh1_tbl[0] = set.sh1;
  constants.sh2_tbl[0] = set.sh2;
  constants.mask[0] = set.mask;
  std::copy_n(set.tbl, 16, constants.param_tbl[0]);
  std::copy_n(set.tmp_tbl, 16, constants.temper_tbl[0]);
  std::copy_n(set.flt_tmp_tbl, 16, constants.single_temper_tbl[0]);
  curandStateMtgp32 s{{}, 0, 0, &constants};
  mtgp32_init_state(s.s, &set, 1);
  return s;
}

TEST(curand_mtgp32, floats_are_the_top_bits_of_words_and_counts_are_poisson) {
  mtgp32_kernel_params constants{};
  curandStateMtgp32 words = mtgp32_state(constants);
  curandStateMtgp32 floats = words;
  for (int i = 0; i < 2000; ++i) {
    ASSERT_EQ(curand_mtgp32_single_specific(&floats, 0, 1), 1 + (curand(&words) >> 9) * 0x1p-23);
    ASSERT_EQ(curand_mtgp32_single(&floats), 1 + (curand(&words) >> 9) * 0x1p-23);
  }
  for (const double mean : {0.5, 100.0, 5000.0}) {
    EXPECT_GT(poisson_fit(poisson_counts(words, mean, 1 << 15), mean), alarm_level) << mean;
  }
}

TEST(curand_create, names_the_generator_that_is_absent) {
  curandGenerator_t g = nullptr;
  testing::internal::CaptureStderr();
  EXPECT_EQ(curandCreateGeneratorHost(&g, CURAND_RNG_TEST), CURAND_STATUS_TYPE_ERROR);
  EXPECT_EQ(testing::internal::GetCapturedStderr(),
            "gridrand's replacement for cuRAND has no TEST generator\n");
}

class curand_generators : public back_end_test {
 protected:
  using handle = std::unique_ptr<curandGenerator_st, decltype(&curandDestroyGenerator)>;

  [[nodiscard]] bool on_gpu() const { return std::holds_alternative<gr::on_cuda>(place); }

  [[nodiscard]] handle make(curandRngType_t type) const {
    curandGenerator_t g = nullptr;
    EXPECT_EQ((on_gpu() ? curandCreateGenerator : curandCreateGeneratorHost)(&g, type), 0);
    return {g, curandDestroyGenerator};
  }

  template <class T, class... Parameters>
  std::vector<T> values(const handle& g,
                        curandStatus_t (*call)(curandGenerator_t, T*, std::size_t, Parameters...),
                        std::size_t n, Parameters... parameters) const {
    const buffer out{place, (n + 2) * sizeof(T)};
    EXPECT_EQ(call(g.get(), out.data<T>() + 1, n, parameters...), CURAND_STATUS_SUCCESS);
    EXPECT_EQ(out.read((n + 1) * sizeof(T), sizeof(T)), std::vector<u8>(sizeof(T), buffer::guard));
    const std::vector<T> all = out.read<T>();
    return {all.begin() + 1, all.end() - 1};
  }
};

TEST_P(curand_generators, give_the_poisson_law) {
  for (const auto type : {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A,
                          CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_QUASI_SCRAMBLED_SOBOL64}) {
    const handle g = make(type);
    for (const double mean : {0.01, 10.0, 2000.0, 400000.0}) {
      EXPECT_GT(poisson_fit(values(g, curandGeneratePoisson, 200000, mean), mean), alarm_level)
          << type << ' ' << mean;
    }
    EXPECT_EQ(values(g, curandGeneratePoisson, 1, double{NAN})[0], ~0U);
  }
}

TEST_P(curand_generators, of_the_twisters_give_the_normal_and_poisson_laws) {
  for (const auto type : {CURAND_RNG_PSEUDO_MTGP32, CURAND_RNG_PSEUDO_MT19937}) {
    if (type == CURAND_RNG_PSEUDO_MT19937 && !on_gpu()) continue;  // it takes seconds to start
    const handle g = make(type);
    EXPECT_GT(normal_fit(values(g, curandGenerateNormal, 100001, 0.0F, 1.0F)), alarm_level);
    EXPECT_GT(normal_fit(values(g, curandGenerateNormalDouble, 100001, 0.0, 1.0)), alarm_level);
    EXPECT_GT(poisson_fit(values(g, curandGeneratePoisson, 100001, 7.5), 7.5), alarm_level);
  }
}

TEST_P(curand_generators, of_the_twisters_never_change_what_is_not_curands) {
  const handle g = make(CURAND_RNG_PSEUDO_MTGP32);
  gr::known::digest sum;
  for (const unsigned count : values(g, curandGeneratePoisson, 999, 7.5)) sum.add(count);
  EXPECT_EQ(sum.value(), 6963233193577240906U) << frozen;
  if (on_gpu()) return;  // its normals are cuRAND's
  for (const float z : values(g, curandGenerateNormal, 999, 0.0F, 1.0F))
    sum.add(gr::lane::as_bits(z));
  for (const double z : values(g, curandGenerateNormalDouble, 999, 0.0, 1.0))
    sum.add(gr::lane::as_bits(z));
  EXPECT_EQ(sum.value(), 12862853420056204810U) << frozen;
}

TEST_P(curand_generators, drop_the_last_of_a_pair_for_an_odd_count) {
  for (const std::size_t n : {1, 2000001}) {
    const handle odd = make(CURAND_RNG_PSEUDO_XORWOW);
    std::vector<float> wanted =
        values(make(CURAND_RNG_PSEUDO_XORWOW), curandGenerateNormal, n + 3, 0.0F, 1.0F);
    EXPECT_TRUE(values(odd, curandGenerateNormal, n, 0.0F, 1.0F) ==
                std::vector(wanted.begin(), wanted.end() - 3));
    EXPECT_EQ(values(odd, curandGenerateNormal, 2, 0.0F, 1.0F),
              std::vector(wanted.end() - 2, wanted.end()));
  }
}

TEST_P(curand_generators, give_the_points_of_scrambled_states) {
  const handle g = make(CURAND_RNG_QUASI_SCRAMBLED_SOBOL32);
  curandSetQuasiRandomGeneratorDimensions(g.get(), 3);
  const std::vector<unsigned> made = values(g, curandGenerate, 3000);
  auto s = scrambled_state(2);
  for (int i = 0; i < 1000; ++i) ASSERT_EQ(made[2000 + i], curand(&s));
  EXPECT_GT(normal_fit(values(g, curandGenerateNormal, 3 << 15, 0.0F, 1.0F)), alarm_level);
}

INSTANTIATE_TEST_SUITE_P(on, curand_generators, testing::Values("scalar", "cuda"),
                         [](const auto& each) { return each.param == "cuda" ? "cuda" : "host"; });

#if defined(__CUDACC__)

using curand_on_cuda = gpu_test;

__global__ void draw_counts(curandDiscreteDistribution_t table, double mean, unsigned* out) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  curandStatePhilox4_32_10 s;
  curand_init(1, i, 0, &s);
  out[i] = i % 3 == 0   ? curand_discrete(&s, table)
           : i % 3 == 1 ? curand_discrete4(&s, table).w
                        : curand_poisson(&s, mean);
}

TEST_F(curand_on_cuda, tables_and_states_give_the_poisson_law) {
  for (const double mean : {3.5, 1000.0, 4001.0, 4e5}) {
    curandDiscreteDistribution_t table = nullptr;
    ASSERT_EQ(curandCreatePoissonDistribution(mean, &table), CURAND_STATUS_SUCCESS);
    const buffer out{gr::on_cuda{}, sizeof(unsigned) << 21};
    draw_counts<<<1 << 13, 256>>>(table, mean, out.data<unsigned>());
    EXPECT_GT(poisson_fit(out.read<unsigned>(), mean), alarm_level) << mean;
    EXPECT_EQ(curandDestroyDistribution(table), CURAND_STATUS_SUCCESS);
  }
}

enum class twister_call { word, single, single_specific, poisson, discrete };

/// One block. The values stand in the order of the state's steps.
__global__ void draw_together(curandStateMtgp32* s, twister_call call, unsigned count, double mean,
                              curandDiscreteDistribution_t table, double* out) {
  const unsigned threads = blockDim.x * blockDim.y * blockDim.z;
  const unsigned own = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned mirrored = threads - 1 - own;
  for (double* row = out; row != out + count; row += threads) {
    if (call == twister_call::word) row[own] = curand(s);
    if (call == twister_call::single) row[own] = curand_mtgp32_single(s);
    if (call == twister_call::single_specific) {
      row[mirrored] = curand_mtgp32_single_specific(s, mirrored, threads);
    }
    if (call == twister_call::poisson) row[own] = curand_poisson(s, mean);
    if (call == twister_call::discrete) row[own] = curand_discrete(s, table);
  }
}

TEST_F(curand_on_cuda, a_block_of_any_shape_takes_the_steps_of_one_mtgp32_state) {
  constexpr unsigned count = 240 * 200;
  struct kept {
    mtgp32_kernel_params constants;
    curandStateMtgp32 state;
  };
  const buffer memory{gr::on_cuda{}, sizeof(kept)};
  kept* const on_gpu = memory.data<kept>();
  const auto drawn = [&](dim3 shape, twister_call call, double mean = 1) {
    curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, &on_gpu->constants);
    curandMakeMTGP32KernelState(&on_gpu->state, mtgp32dc_params_fast_11213, &on_gpu->constants, 1,
                                0);  // the first state takes this seed plus 1
    curandDiscreteDistribution_t table = nullptr;
    EXPECT_EQ(curandCreatePoissonDistribution(mean, &table), CURAND_STATUS_SUCCESS);
    const buffer out{gr::on_cuda{}, count * sizeof(double)};
    draw_together<<<1, shape>>>(&on_gpu->state, call, count, mean, table, out.data<double>());
    std::vector<double> values = out.read<double>();
    curandDestroyDistribution(table);
    return values;
  };

  mtgp32_kernel_params constants{};
  curandStateMtgp32 on_host = mtgp32_state(constants);
  std::vector<double> words(count);
  std::vector<double> floats;
  for (double& word : words) {
    word = curand(&on_host);
    floats.push_back(1 + std::floor(word / 512) * 0x1p-23);
  }
  for (const dim3 shape : {dim3{240}, dim3{12, 20}, dim3{3, 5, 16}, dim3{1, 1, 60}}) {
    EXPECT_TRUE(drawn(shape, twister_call::word) == words) << shape.x;
    EXPECT_TRUE(drawn(shape, twister_call::single) == floats) << shape.x;
    EXPECT_TRUE(drawn(shape, twister_call::single_specific) == floats) << shape.x;
  }
  for (const double mean : {0.5, 100.0, 5000.0}) {
    for (const auto call : {twister_call::poisson, twister_call::discrete}) {
      EXPECT_GT(poisson_fit(drawn({3, 5, 16}, call, mean), mean), alarm_level) << mean;
    }
  }
}

TEST_F(curand_on_cuda, each_replay_of_a_graph_on_its_stream_has_fresh_values) {
  constexpr std::size_t n = 1 << 22;
  cudaStream_t queue = nullptr;
  cudaStreamCreate(&queue);
  for (const auto& [type, ordering] :
       {std::pair{CURAND_RNG_PSEUDO_XORWOW, CURAND_ORDERING_PSEUDO_DEFAULT},
        {CURAND_RNG_PSEUDO_XORWOW, CURAND_ORDERING_PSEUDO_DYNAMIC},
        {CURAND_RNG_PSEUDO_MTGP32, CURAND_ORDERING_PSEUDO_DEFAULT},
        {CURAND_RNG_PSEUDO_MT19937, CURAND_ORDERING_PSEUDO_DEFAULT}}) {
    curandGenerator_t g = nullptr;
    curandCreateGenerator(&g, type);
    curandSetGeneratorOrdering(g, ordering);
    curandSetStream(g, queue);
    const buffer out{gr::on_cuda{}, n * sizeof(float)};
    const auto generate = [&] {
      EXPECT_EQ(curandGenerateNormal(g, out.data<float>(), n, 0, 1), 0);
    };
    std::set<float> lasts;
    const auto note = [&] {
      const std::vector<float> made = out.read<float>();
      lasts.insert(made.back());
      EXPECT_GT(normal_fit(std::vector(made.end() - 100000, made.end())), alarm_level);
    };
    for (int call = 0; call < 2; ++call) generate(), note();
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t runnable = nullptr;
    cudaStreamBeginCapture(queue, cudaStreamCaptureModeGlobal);
    generate();
    ASSERT_EQ(cudaStreamEndCapture(queue, &graph), cudaSuccess);
    cudaGraphInstantiate(&runnable, graph);
    for (int replay = 0; replay < 3; ++replay) cudaGraphLaunch(runnable, queue), note();
    EXPECT_EQ(lasts.size(), 5U);
    cudaGraphExecDestroy(runnable);
    cudaGraphDestroy(graph);
    curandDestroyGenerator(g);
  }
  cudaStreamDestroy(queue);
}

using curand_in_a_graph = gpu_test;

TEST_F(curand_in_a_graph, returns_a_status_for_what_each_replay_would_repeat) {
  cudaStream_t queue = nullptr;
  cudaStreamCreate(&queue);
  const buffer out{gr::on_cuda{}, 64 * sizeof(float)};
  const auto status_of = [&](curandRngType_t type, bool is_set_up, std::size_t count) {
    curandGenerator_t g = nullptr;
    curandCreateGenerator(&g, type);
    curandSetStream(g, queue);
    if (is_set_up) curandGenerateSeeds(g);
    cudaGraph_t graph = nullptr;
    cudaStreamBeginCapture(queue, cudaStreamCaptureModeGlobal);
    const curandStatus_t status = curandGenerateUniform(g, out.data<float>(), count);
    EXPECT_EQ(cudaStreamEndCapture(queue, &graph), cudaSuccess);
    cudaGraphDestroy(graph);
    EXPECT_EQ(curandGenerateUniform(g, out.data<float>(), count), CURAND_STATUS_SUCCESS);
    curandDestroyGenerator(g);
    return status;
  };
  for (const auto type : {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A,
                          CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_PSEUDO_MTGP32}) {
    EXPECT_EQ(status_of(type, false, 64), CURAND_STATUS_INITIALIZATION_FAILED);
    EXPECT_EQ(status_of(type, true, 64), CURAND_STATUS_SUCCESS);
  }
  EXPECT_EQ(status_of(CURAND_RNG_PSEUDO_PHILOX4_32_10, true, 63),
            CURAND_STATUS_LENGTH_NOT_MULTIPLE);
  EXPECT_EQ(status_of(CURAND_RNG_QUASI_SOBOL32, true, 64), CURAND_STATUS_TYPE_ERROR);
  cudaStreamDestroy(queue);
}

#endif

}  // namespace
}  // namespace test
