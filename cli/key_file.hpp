#pragma once

#include <gridrand/core/secret_key.hpp>
#include <string>

namespace gridrand::cli {

/// The file must hold the key's bytes and nothing else: any byte, a newline too, may belong to a
/// key, so none can be trimmed. No message quotes the contents.
secret_key read_key_file(const std::string& path);

}  // namespace gridrand::cli
