// The pages of a PDF, as Poppler draws them.
#pragma once

#include <poppler-document.h>

#include <memory>
#include <string>
#include <string_view>

#include "common.hpp"

namespace gridrand::cli {

class pdf_file {
 public:
  /// The bytes must outlive this object. Every error starts with `preface`.
  pdf_file(std::string_view bytes, std::string preface);

  [[nodiscard]] int pages() const { return document_->pages(); }
  [[nodiscard]] bitmap tones(int index) const;

 private:
  std::string preface_;
  std::unique_ptr<poppler::document> document_;
};

}  // namespace gridrand::cli
