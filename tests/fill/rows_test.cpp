// fill_rows on each back end, against a loop of draws.
#include <catalogue/rows.hpp>
#include <cmath>
#include <cstring>
#include <known_answers/fills.hpp>
#include <numeric>

#include "support/back_ends.hpp"

namespace test {
namespace {

using gr::catalogue::row_kind;

/// A listed row law, with parameters for so many rows.
class row_subject {
 public:
  row_subject(const gr::catalogue::row_entry& law, int columns, u64 rows, bool varies)
      : law_{law}, given_{{}, columns} {
    for (int i = 0; i < static_cast<int>(law.parameters.size()); ++i) {
      const auto& each = law.parameters[i];
      for (u64 row = 0; row < (varies ? rows : 1); ++row) append(bytes_.at(i), each, row);
      given_.items[i] = {bytes_.at(i).data(), varies};
      if (each.kind == row_kind::total && !varies) given_.items[i] = {nullptr, false, total(0)};
    }
  }

  /// The bytes of a loop of draws, on Philox.
  [[nodiscard]] std::vector<u8> draws(const address& start, u64 rows) const {
    std::vector<u8> made;
    gr::detail::all_row_laws::with_type_at(
        static_cast<int>(&law_ - gr::catalogue::row_entries().data()), [&](auto tag) {
          using law = typename decltype(tag)::type;
          auto rng = generator_at(start);
          std::vector<typename law::result_type> row(given_.columns);
          for (u64 i = 0; i < rows; ++i) {
            reader get{given_, i};
            rng.draw(law::from_parameters(get), row.data());
            for (const u8 byte : bytes_of(row)) made.push_back(byte);
          }
        });
    return made;
  }

  /// With the guard bytes after them, and the generator's position checked.
  [[nodiscard]] std::vector<u8> fill(const any_place& place, int engine, const address& start,
                                     const gr::slice& part) const {
    const std::array<buffer, 2> copies{buffer{place, bytes_[0]}, buffer{place, bytes_[1]}};
    auto placed = given_;
    for (int i = 0; i < 2; ++i) {
      if (placed.items[i].values != nullptr) placed.items[i].values = copies.at(i).data();
    }
    const buffer out{place, part.rows.count * part.columns.count * row_bytes() + 16};
    auto rng = gr::known::generator_at(engine, start);
    law_.fill(place, rng, placed, out.data(), part);
    EXPECT_EQ(checked_position(rng, start),
              start.position + part.rows.total * part.columns.total * given_.columns * law_.words);
    std::vector<u8> made = out.read();
    EXPECT_EQ(std::count(made.end() - 16, made.end(), buffer::guard), 16);
    made.resize(made.size() - 16);
    return made;
  }

  [[nodiscard]] u64 row_bytes() const { return given_.columns * law_.bytes; }

 private:
  /// Gives a law the parameters of one row, without its own for_row.
  struct reader {
    const gr::catalogue::row_arguments& given;
    u64 row;
    int next = 0;

    template <class T>
    const T* operator()(const char* /*name*/, gr::row_array<T> /*none*/, const char* /*help*/) {
      const auto& own = given.items[next++];
      const u64 length = std::is_arithmetic_v<T> ? given.columns : gr::factor_blocks(given.columns);
      return static_cast<const T*>(own.values) + (own.varies ? row * length : 0);
    }
    u64 operator()(const char* /*name*/, gr::row_number<u64> /*none*/, const char* /*help*/) {
      const auto& own = given.items[next++];
      return own.varies ? static_cast<const u64*>(own.values)[row] : own.total;
    }
    [[nodiscard]] int columns() const { return given.columns; }
  };

  [[nodiscard]] u64 total(u64 row) const { return law_.bytes == 1 ? 200 - row % 9 : 900 + row % 5; }

  void append(std::vector<u8>& bytes, const gr::catalogue::row_parameter& each, u64 row) const {
    const auto add = [&](const std::vector<u8>& more) {
      bytes.insert(bytes.end(), more.begin(), more.end());
    };
    const int size = given_.columns;
    if (each.kind == row_kind::total) return add(bytes_of<u64>({total(row)}));
    if (each.kind == row_kind::factor) {
      std::vector<double> matrix;
      matrix.reserve(static_cast<std::size_t>(size) * size);
      for (int i = 0; i < size * size; ++i) {
        // The constant makes even a long row's first normal count in its last entry.
        matrix.push_back(0.25 + std::pow(0.5 + 0.1 * (row % 5), std::abs(i / size - i % size)));
      }
      return add(gr::catalogue::factor_in(each.type, matrix.data(), size, 1e-8));
    }
    for (int i = 0; i < size; ++i) {
      // Some are zero, some below 1, and the first outweighs the rest of a short row.
      const double number = i == 0 ? 9 : static_cast<double>((i * i + row) % 7) * 0.375;
      add(each.type == "f32"   ? bytes_of<float>({static_cast<float>(number)})
          : each.type == "f64" ? bytes_of<double>({number})
                               : bytes_of<u64>({static_cast<u64>(number * 160)}));
    }
  }

  const gr::catalogue::row_entry& law_;
  gr::catalogue::row_arguments given_;
  std::array<std::vector<u8>, 2> bytes_;
};

const gr::on_cpu one_by_one{1, gr::isa::scalar};

class row_fills : public back_end_test {};
ON_EACH_BACK_END(row_fills);

TEST_P(row_fills, equal_a_loop_of_draws) {
  chance luck;
  for (const auto& law : gr::catalogue::row_entries()) {
    for (const int columns : {1, 2, 3, 4, 7, 16, 33, 126, 254, 300}) {
      for (const bool varies : {false, true}) {
        const u64 rows = varies && columns > 100 ? 3 : 1 + luck.below(3000 / columns + 40);
        const row_subject each{law, columns, rows, varies};
        const address start = luck.address_with_room(1 << 20);
        ASSERT_TRUE(same_bytes(each.fill(place, 0, start, whole(rows)), each.draws(start, rows)))
            << law.name << ' ' << law.type << ' ' << columns << ' ' << varies << ' ' << start;
      }
    }
  }
}

TEST_P(row_fills, agree_on_every_engine_at_any_length) {
  chance luck;
  for (const auto& law : gr::catalogue::row_entries()) {
    if (law.bytes < 8 && law.type != "f32") continue;
    for (int engine = 0; engine < gr::detail::all_engines::size; ++engine) {
      // A GPU's threads and warps take several rows or tiles only in a long fill.
      const bool is_long = std::holds_alternative<gr::on_cuda>(place) && law.type != "u64";
      const u64 rows = (!is_long ? 20000 : engine == 0 ? 2200000 : 300000) + luck.below(999);
      const row_subject each{law, 3 + engine % 2, rows, false};
      const address start = luck.address_with_room(1 << 26);
      const gr::on_cpu reference = is_long ? gr::on_cpu{} : one_by_one;
      ASSERT_TRUE(same_bytes(each.fill(place, engine, start, whole(rows)),
                             each.fill(reference, engine, start, whole(rows))))
          << law.name << ' ' << law.type << ' ' << engine << ' ' << start;
    }
  }
}

TEST_P(row_fills, of_long_correlated_rows_agree_on_every_engine) {
  chance luck;
  for (const auto& law : gr::catalogue::row_entries()) {
    if (law.name != "multivariate-normal") continue;
    for (const int columns : {25, 49, 64, 65, 131, 192}) {
      for (int engine = 0; engine < gr::detail::all_engines::size; ++engine) {
        const row_subject each{law, columns, 0, false};
        const gr::slice part{{1, 2, 4}, {3, 1 + luck.below(150), 200}};
        const address start = luck.address_with_room(1 << 20);
        ASSERT_TRUE(same_bytes(each.fill(place, engine, start, part),
                               each.fill(one_by_one, engine, start, part)))
            << law.type << ' ' << columns << ' ' << engine << ' ' << start;
      }
    }
  }
}

TEST_P(row_fills, of_long_correlated_rows_take_each_rows_means_and_mark_a_bad_one) {
  if (!std::holds_alternative<gr::on_cuda>(place)) GTEST_SKIP() << "a CPU refuses a bad mean";
  constexpr int columns = 70;
  constexpr int rows = 100;
  std::vector<double> matrix(columns * columns, 0.5);
  for (int i = 0; i < columns; ++i) matrix[i * columns + i] = 1;
  const auto factor = gr::factor_covariance<float>(matrix.data(), columns);
  std::vector<float> means(rows * columns);
  std::iota(means.begin(), means.end(), 0.0F);
  means[3] = means[77 * columns - 1] = INFINITY;
  const buffer device_factor{place, factor};
  const buffer device_means{place, means};
  for (const bool varies : {false, true}) {
    const auto law_of = [&](const float* first, const gr::factor_block<float>* blocks) {
      const auto mean = varies ? gr::row_array<float>{gr::each_row{first}} : first;
      return gr::multivariate_normal<float>{mean, blocks, columns};
    };
    auto rng = generator_at({});
    auto twin = rng;
    const buffer out{place, means.size() * sizeof(float)};
    gr::fill_rows(gr::on_cuda{}, rng,
                  law_of(device_means.data<float>(), device_factor.data<gr::factor_block<float>>()),
                  out.data<float>(), rows);
    std::vector<float> wanted(means.size());
    for (int row = 0; row < rows; ++row) {
      twin.draw(law_of(means.data(), factor.data()).for_row(row), &wanted[row * columns]);
    }
    EXPECT_TRUE(std::isnan(wanted[0]) && std::isnan(wanted.back()) != varies);
    EXPECT_EQ(std::memcmp(out.read().data(), wanted.data(), wanted.size() * sizeof(float)), 0);
  }
}

TEST_P(row_fills, of_a_part_are_that_part_of_the_whole) {
  for (const auto& law : gr::catalogue::row_entries()) {
    for (int engine = 0; engine < gr::detail::all_engines::size; ++engine) {
      const row_subject each{law, 5, 0, false};
      const std::vector<u8> all = each.fill(one_by_one, engine, {1, 2, 3}, whole(600));
      std::vector<u8> wanted;
      for (u64 run = 2; run < 5; ++run) {
        const u8* first = all.data() + (run * 100 + 7) * each.row_bytes();
        wanted.insert(wanted.end(), first, first + 45 * each.row_bytes());
      }
      EXPECT_TRUE(
          same_bytes(each.fill(place, engine, {1, 2, 3}, {{2, 3, 6}, {7, 45, 100}}), wanted))
          << law.name << ' ' << law.type << ' ' << engine;
    }
  }
}

TEST_P(row_fills, refuse_a_bad_row_on_the_cpu_and_mark_it_on_cuda) {
  const buffer shapes{place, std::vector<float>{1, 2, 3, -1, 1, 1}};
  const buffer means{place, std::vector<float>{1, 2, NAN, 0, 1, 1}};
  const buffer trials{place, std::vector<u64>{5, 256, 5}};
  const buffer weights{place, std::vector<double>{1, 0}};
  const std::vector<double> identity{1, 0, 0, 1};
  const buffer factor{place, gr::factor_covariance<float>(identity.data(), 2)};
  const buffer reals{place, 12 * sizeof(float)};
  const buffer counts{place, 6};
  auto rng = generator_at({});
  const auto said = [&](const auto& law, auto* out) {
    return message_of<std::invalid_argument>(
        [&] { std::visit([&](auto where) { gr::fill_rows(where, rng, law, out, 3); }, place); });
  };
  const std::array<std::string, 3> messages{
      said(gr::dirichlet<float>{gr::each_row{shapes.data<float>()}, 2}, reals.data<float>()),
      said(gr::multivariate_normal<float>{gr::each_row{means.data<float>()},
                                          factor.data<gr::factor_block<float>>(), 2},
           reals.data<float>() + 6),
      said(gr::multinomial<u8>{gr::each_row{trials.data<u64>()}, weights.data<double>(), 2},
           counts.data<u8>())};
  if (std::holds_alternative<gr::on_cuda>(place)) {
    const std::vector<float> values = reals.read<float>();
    for (int i = 0; i < 12; ++i) EXPECT_EQ(std::isnan(values[i]), i % 6 / 2 == 1) << i;
    EXPECT_EQ(counts.read(), (std::vector<u8>{5, 0, 255, 255, 5, 0}));
  } else {
    EXPECT_TRUE(mentions(messages[0], "alpha must"));
    EXPECT_TRUE(mentions(messages[1], "mean must"));
    EXPECT_TRUE(mentions(messages[2], "too large for the type"));
    EXPECT_EQ(reals.read(), std::vector<u8>(48, buffer::guard));
    EXPECT_EQ(rng.position(), 0U);
  }
  EXPECT_TRUE(mentions(said(gr::dirichlet<float>{reals.data<float>(), 2}, reals.data<float>()),
                       "also the output"));
  EXPECT_TRUE(mentions(said(gr::on_sphere<float>{0}, reals.data<float>()), "at least one column"));
  EXPECT_TRUE(mentions(said(gr::dirichlet<float>{nullptr, 2}, reals.data<float>()), "null"));
  EXPECT_TRUE(mentions(said(gr::on_sphere<float>{2}, static_cast<float*>(nullptr)), "null"));
}

TEST(row_fills_on_threads, equal_those_on_one) {
  for (const auto& law : gr::catalogue::row_entries()) {
    if (law.type != "f32" && law.type != "i32") continue;
    const row_subject each{law, 6, 50000, true};
    const gr::slice part{{1, 50, 60}, {3, 1000, 1100}};
    EXPECT_TRUE(
        same_bytes(each.fill(gr::on_cpu{3}, 0, {}, part), each.fill(one_by_one, 0, {}, part)))
        << law.name;
  }
}

TEST(row_fills_at_the_end, stop_at_the_last_position) {
  auto rng = generator_at({1, 2, top - 5});
  std::array<float, 9> out{};
  const gr::on_sphere<float> law{3};
  EXPECT_THROW(gr::fill_rows(gr::on_cpu{}, rng, law, out.data(), 3), std::out_of_range);
  EXPECT_THROW(gr::fill_rows(gr::on_cpu{}, rng, law, out.data(), {0, 1, top / 2}),
               std::out_of_range);
  gr::fill_rows(gr::on_cpu{}, rng, law, out.data(), {1, 1, 2});
  EXPECT_EQ(rng.position(), 0U);
}

}  // namespace
}  // namespace test
