// The flags of `gridrand shares`.
#include <sys/resource.h>

#include <filesystem>
#include <map>
#include <opencv2/core/utility.hpp>
#include <optional>

#include "../../cli/program.hpp"
#include "requests.hpp"

namespace gridrand::cli {
namespace {

shares::scheme scheme_from(int threshold, int count, bool same_size, bool covers) {
  if (threshold > count) {
    throw usage_error{fmt::format("--threshold {} is more than --shares {}", threshold, count)};
  }
  if (!covers) {
    return same_size ? shares::scheme::same_size(threshold, count)
                     : shares::scheme::blocks(threshold, count);
  }
  if (count != 2) throw usage_error{"--covers makes exactly 2 shares"};
  return shares::scheme::with_covers();
}

class split_options {
 public:
  explicit split_options(CLI::App& command) {
    command.add_option("IMAGE", image_, "The secret: PNG, JPEG, WebP, TIFF, BMP, GIF or PNM");
    command.add_option("--text", text_, "Instead, UTF-8 text: - for standard input, or a file")
        ->type_name("-|FILE");
    command.add_option("--output-dir", folder_, "Where share-1.png and the others go")
        ->type_name("DIR")
        ->required();
    const CLI::Range count{2, shares::most_shares};
    command.add_option("--threshold", threshold_, "How many shares reveal the secret (2)")
        ->check(count);
    command.add_option("--shares", shares_, "How many shares to make (the threshold)")
        ->check(count);
    auto* same_size = command.add_flag("--same-size", same_size_,
                                       "One subpixel a pixel: grainier, and easier to align");
    command.add_option("--covers", covers_, "Two pictures for the two shares to show")
        ->type_name("IMAGE")
        ->expected(2)
        ->allow_extra_args(false)
        ->excludes(same_size);
    command
        .add_option(
            "--halftone", halftone_,
            "auto keeps letters of any colour; threshold and dither go by tone alone (auto)")
        ->check(CLI::IsMember(halftones_));
    command.add_flag("--pdf", pdf_,
                     "Also a page to print for each share; shrinks the secret to fit");
    command.add_option("--cell-mm", cell_mm_, "The printed side of a subpixel, up to 20 (1)");
    command.add_option("--dpi", dpi_, "The printer's dots an inch (600)")
        ->check(CLI::Range(72, 2400));
    command.add_flag("--force", force_, "Replace shares that are already there");
  }

  [[nodiscard]] split_request read() const {
    if (!image_ && !text_) throw usage_error{"name an IMAGE to split, or give --text -"};
    if (image_ && text_)
      throw usage_error{"--text excludes an IMAGE, and takes - or a file, not the text itself"};
    if (folder_.empty()) throw usage_error{"--output-dir is empty"};
    if (!(cell_mm_ > 0 && cell_mm_ <= 20))
      throw usage_error{"--cell-mm must be above 0 and at most 20"};
    return {scheme_from(threshold_, shares_.value_or(threshold_), same_size_, !covers_.empty()),
            {cell_mm_, dpi_},
            text_.value_or(image_.value_or("")),
            text_.has_value(),
            covers_,
            halftones_.at(halftone_),
            folder_,
            pdf_,
            force_};
  }

 private:
  const std::map<std::string, halftone> halftones_{{"auto", halftone::automatic},
                                                   {"threshold", halftone::threshold},
                                                   {"dither", halftone::dither}};
  std::optional<std::string> image_;
  std::optional<std::string> text_;
  std::string folder_;
  int threshold_ = 2;
  std::optional<int> shares_;
  std::vector<std::string> covers_;
  std::string halftone_ = "auto";
  double cell_mm_ = 1;
  int dpi_ = 600;
  bool same_size_ = false;
  bool pdf_ = false;
  bool force_ = false;
};

class stack_options {
 public:
  explicit stack_options(CLI::App& command) {
    const auto names_a_png = [](const std::string& name) {
      const std::string extension = CLI::detail::to_lower(std::filesystem::path{name}.extension());
      return !name.empty() && name != "-" && (extension.empty() || extension == ".png")
                 ? ""
                 : "the result is a PNG, so its name should end in .png";
    };
    command
        .add_option("SHARE", request_.files,
                    "The shares, or scans of their pages as pictures or PDFs, in any order")
        ->required();
    command.add_option("--output", request_.output, "The PNG to write")
        ->type_name("FILE")
        ->required()
        ->check(names_a_png);
    auto* clean =
        command.add_flag("--clean", request_.clean, "Write the secret itself, at its own size");
    command
        .add_flag("--guess", request_.guess, "Write it even if scans leave some pixels in doubt")
        ->needs(clean);
    command.add_flag("--force", request_.force, "Replace a file that is already there");

    auto* label = command.add_option_group("For pages without a barcode");
    const CLI::Range count{2, shares::most_shares};
    auto* threshold =
        label->add_option("--threshold", threshold_, "K in the label's \"any K reveal\"")
            ->check(count);
    auto* all = label->add_option("--shares", shares_, "N in the label's \"share 1 of N\"")
                    ->check(count)
                    ->needs(threshold);
    threshold->needs(all);
    auto* same_size = label->add_flag("--same-size", same_size_, "They were split with --same-size")
                          ->needs(threshold);
    label->add_flag("--covers", covers_, "They were split with --covers")
        ->needs(threshold)
        ->excludes(same_size);
  }

  [[nodiscard]] stack_request read() const {
    stack_request request = request_;
    if (threshold_ != 0) request.method = scheme_from(threshold_, shares_, same_size_, covers_);
    return request;
  }

 private:
  stack_request request_;
  int threshold_ = 0;
  int shares_ = 0;
  bool same_size_ = false;
  bool covers_ = false;
};

void run(int argc, char** argv) {
  CLI::App app{"Visual cryptography: shares that show a secret only when they are stacked.",
               "gridrand shares"};
  app.require_subcommand(0, 1);
  app.footer(
      "Examples:\n"
      "  gridrand shares split picture.png --output-dir shares --threshold 2 --shares 3 --pdf\n"
      "  gridrand shares split --text - --output-dir shares --pdf < code.txt\n"
      "  gridrand shares stack shares/share-1.png shares/share-3.png --output seen.png");
  CLI::App* split_command = app.add_subcommand("split", "Split a picture or a text into shares");
  split_options splitting{*split_command};  // NOLINT(misc-const-correctness): parsing writes it
  CLI::App* stack_command = app.add_subcommand("stack", "Lay shares on one another");
  stack_options stacking{*stack_command};  // NOLINT(misc-const-correctness): likewise

  if (!parse(app, argc, argv)) return;
  const rlimit none{};
  setrlimit(RLIMIT_CORE, &none);  // a core file would hold the secret and the key
  cv::setNumThreads(0);           // a page is too little work to share out
  if (split_command->parsed()) {
    split(splitting.read());
  } else if (stack_command->parsed()) {
    stack(stacking.read());
  } else {
    throw usage_error{"name a command: shares split or shares stack (--help says more)"};
  }
}

}  // namespace
}  // namespace gridrand::cli

int main(int argc, char** argv) {
  return gridrand::cli::run_program(gridrand::cli::run, argc, argv);
}
