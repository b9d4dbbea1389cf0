// The CPU fills beside their native peers. Each reports values a second.
#include <benchmark/benchmark.h>
#include <openssl/evp.h>

#include <cstddef>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#if defined(HAVE_RANDOM123)
#include <Random123/philox.h>
#endif
#if defined(HAVE_MKL)
#include "mkl_engines.hpp"
#endif

#include <gridrand/fill.hpp>
#include <gridrand/shares.hpp>

#include "cpu_monte_carlo.hpp"
#include "sizes.hpp"

namespace gr = gridrand;

namespace {

constexpr std::size_t cached_bytes = std::size_t{64} << 10;
constexpr std::size_t large_bytes = std::size_t{256} << 20;
constexpr gr::seed seed{1234};

/// Times fill(out, count) on one reused buffer.
template <class T, class Fill>
void add(const std::string& name, const Fill& fill, std::size_t bytes = cached_bytes) {
  benchmark::RegisterBenchmark(
      name.c_str(),
      [fill = Fill{fill}, bytes](benchmark::State& state) mutable {
        std::vector<T> storage((bytes + 64) / sizeof(T), T{1});
        void* start = storage.data();
        std::size_t room = bytes + 64;
        auto* out = static_cast<T*>(std::align(64, bytes, start, room));
        const std::size_t count = bytes / sizeof(T);
        for ([[maybe_unused]] auto iteration : state) {
          fill(out, count);
          benchmark::DoNotOptimize(out);
          benchmark::ClobberMemory();
        }
        state.SetItemsProcessed(state.iterations() * static_cast<gr::i64>(count));
      })
      ->UseRealTime()
      ->MinTime(0.05);
}

template <class Engine, class Distribution>
void add_fill(const std::string& name, gr::on_cpu place, gr::generator<Engine> rng,
              Distribution law, std::size_t bytes = cached_bytes) {
  using value = typename Distribution::result_type;
  add<value>(
      name, [=](value* out, std::size_t n) mutable { gr::fill(place, rng, law, out, n); }, bytes);
}

template <class T>
void add_sobol(const std::string& name, gr::on_cpu place) {
  constexpr std::size_t dimensions = 8;
  static const gr::sobol_table table{dimensions};
  add<T>(name, [place](T* out, std::size_t n) {
    gr::fill_sobol(place, gr::sobol{table, seed}, gr::uniform<T>{}, out, n / dimensions, 1 << 20);
  });
}

void add_ours() {
  const gr::generator<> philox{seed};
  static const gr::weight_table poisson_10 = gr::poisson_table(10);
  for (const gr::isa set : gr::available_isas()) {
    const std::string who = std::string{"/gridrand "} + gr::name_of(set);
    const gr::on_cpu one{1, set};
    add_fill("bits" + who, one, philox, gr::bits<>{});
    add_fill("uniform-f32" + who, one, philox, gr::uniform<float>{});
    add_fill("uniform-f64" + who, one, philox, gr::uniform<double>{});
    add_fill("normal-f32" + who, one, philox, gr::normal<float>{});
    add_fill("normal-f64" + who, one, philox, gr::normal<double>{});
    add_fill("exponential-f32" + who, one, philox, gr::exponential<float>{});
    add_fill("exponential-f64" + who, one, philox, gr::exponential<double>{});
    add_fill("gamma-f64" + who, one, philox, gr::gamma<double>{2.5});
    add_fill("poisson-10" + who, one, philox, gr::poisson<gr::i32>{10});
    add_fill("poisson-1000" + who, one, philox, gr::poisson<gr::i32>{1000});
    add_fill("poisson-table-10" + who, one, philox, gr::categorical<gr::i32>{poisson_10});
    add_fill("binomial" + who, one, philox, gr::binomial<gr::i32>{1000, 0.3});
    add_fill("integers" + who, one, philox, gr::integers<gr::i32>{0, 999});
    add_sobol<float>("sobol-f32" + who, one);
    add_sobol<double>("sobol-f64" + who, one);
    const gr::generator<gr::philox_sfc32> fast{seed};
    add_fill("sfc32-bits" + who, one, fast, gr::bits<>{});
    add_fill("sfc32-uniform-f32" + who, one, fast, gr::uniform<float>{});
    add_fill("sfc32-normal-f32" + who, one, fast, gr::normal<float>{});
    add_fill("sfc32-normal-f64" + who, one, fast, gr::normal<double>{});
    add_fill("sfc32-gamma-f64" + who, one, fast, gr::gamma<double>{2.5});
    add_fill("sfc32-poisson-1000" + who, one, fast, gr::poisson<gr::i32>{1000});
    add_fill("sfc32-integers" + who, one, fast, gr::integers<gr::i32>{0, 999});
    add_fill("xorwow-bits" + who, one, gr::generator<gr::xorwow>{seed}, gr::bits<>{});
    add_fill("chacha20-bits" + who, one, gr::generator<gr::chacha20>{gr::secret_key_from_os()},
             gr::bits<>{});
  }
  add_fill("two-threads/gridrand", gr::on_cpu{2}, philox, gr::normal<float>{}, large_bytes);
  add_fill("two-threads/one thread", gr::on_cpu{1}, philox, gr::normal<float>{}, large_bytes);
}

void add_sizes() {
  const gr::generator<> philox{seed};
  for (const std::size_t size : bench::swept_sizes()) {
    const auto add_column = [&](const std::string& column, gr::on_cpu place) {
      add_fill(bench::size_key(size, column) + "/gridrand", place, philox, gr::normal<float>{},
               size * sizeof(float));
    };
    add_column("normal, one thread", gr::on_cpu{1});
    add_column("normal, two threads", gr::on_cpu{2});
  }
}

void add_shares(const std::string& key, const gr::shares::scheme& method, std::size_t side) {
  const auto measure = [=](benchmark::State& state) {
    gr::shares::bitmap secret{side, side};
    gr::generator<> rng{seed};
    gr::fill(gr::on_cpu{}, rng, gr::integers<gr::u8>{0, 1}, &secret(0, 0), side * side);
    std::vector<gr::shares::bitmap> shares(method.shares(),
                                           {side * method.side(), side * method.side()});
    for ([[maybe_unused]] auto iteration : state) {
      split(gr::on_cpu{1}, gr::secret_key_from_os(), method, secret,
            {shares.begin(), shares.end()});
    }
    state.SetItemsProcessed(state.iterations() * static_cast<gr::i64>(side * side));
  };
  benchmark::RegisterBenchmark((key + "/gridrand").c_str(), measure)->UseRealTime()->MinTime(0.1);
}

void add_openssl() {
  const std::shared_ptr<EVP_CIPHER_CTX> cipher{EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
  const unsigned char key_and_nonce[32] = {1};
  if (EVP_EncryptInit_ex(cipher.get(), EVP_chacha20(), nullptr, key_and_nonce, key_and_nonce) !=
      1) {
    throw std::runtime_error{"OpenSSL has no ChaCha20"};
  }
  add<gr::u32>("chacha20-bits/OpenSSL", [cipher](gr::u32* out, std::size_t n) {
    auto* bytes = reinterpret_cast<unsigned char*>(out);
    int written = 0;
    EVP_EncryptUpdate(cipher.get(), bytes, &written, bytes, static_cast<int>(n * sizeof *out));
  });
}

#if defined(HAVE_RANDOM123)
void add_random123() {
  add<gr::u32>("bits/Random123", [counter = philox4x32_ctr_t{}, key = philox4x32_key_t{{1234}}](
                                     gr::u32* out, std::size_t n) mutable {
    philox4x32_ctr_t local = counter;
    const philox4x32_key_t local_key = key;
    for (std::size_t i = 0; i < n; i += 4, local.incr()) {
      const philox4x32_ctr_t block = philox4x32(local, local_key);
      std::memcpy(out + i, &block, sizeof block);
    }
    counter = local;
  });
}
#endif

#if defined(HAVE_MKL)
void add_mkl_engine(const std::string& engine, int id) {
  VSLStreamStatePtr stream = nullptr;
  if (vslNewStream(&stream, id, 1234) != VSL_STATUS_OK) return;  // ARS5 needs AES instructions
  const auto checked = [](int status) {
    if (status != VSL_STATUS_OK) throw std::runtime_error{"oneMKL failed"};
  };
  for (const int method : {VSL_RNG_METHOD_GAUSSIAN_ICDF, VSL_RNG_METHOD_GAUSSIAN_BOXMULLER2}) {
    const std::string who =
        "/oneMKL " + engine + (method == VSL_RNG_METHOD_GAUSSIAN_ICDF ? " ICDF" : " Box-Muller");
    add<float>("normal-f32" + who, [=](float* out, std::size_t n) {
      checked(vsRngGaussian(method, stream, static_cast<int>(n), out, 0, 1));
    });
    add<double>("normal-f64" + who, [=](double* out, std::size_t n) {
      checked(vdRngGaussian(method, stream, static_cast<int>(n), out, 0, 1));
    });
  }
  const std::string who = "/oneMKL " + engine;
  add<double>("gamma-f64" + who, [=](double* out, std::size_t n) {
    checked(vdRngGamma(VSL_RNG_METHOD_GAMMA_GNORM, stream, static_cast<int>(n), out, 2.5, 0, 1));
  });
  // Its other method, POISNORM, is not exact: it rounds a normal.
  for (const int mean : {10, 1000}) {
    add<int>("poisson-" + std::to_string(mean) + who, [=](int* out, std::size_t n) {
      checked(viRngPoisson(VSL_RNG_METHOD_POISSON_PTPE, stream, static_cast<int>(n), out, mean));
    });
  }
  add<int>("binomial" + who, [=](int* out, std::size_t n) {
    checked(
        viRngBinomial(VSL_RNG_METHOD_BINOMIAL_BTPE, stream, static_cast<int>(n), out, 1000, 0.3));
  });
  add<int>("integers" + who, [=](int* out, std::size_t n) {
    checked(viRngUniform(VSL_RNG_METHOD_UNIFORM_STD, stream, static_cast<int>(n), out, 0, 1000));
  });
}

void add_mkl() {
  for (const auto& [name, id] : mkl_engines) add_mkl_engine(name, id);
}
#endif

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  add<gr::u8>("store/limit", [](gr::u8* out, std::size_t n) { std::memset(out, 0x5A, n); });
  add_ours();
  add_sizes();
  add_monte_carlo();
  add_shares("shares-2-2", gr::shares::scheme::blocks(), 4096);
  add_shares("shares-2-3", gr::shares::scheme::blocks(2, 3), 1024);
  add_openssl();
#if defined(HAVE_RANDOM123)
  add_random123();
#endif
#if defined(HAVE_MKL)
  add_mkl();
#endif
  benchmark::RunSpecifiedBenchmarks();
}
