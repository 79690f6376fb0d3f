#include "glyphmap/image/png.hpp"

#include "glyphmap/level/limits.hpp"

#include <png.h>

#include <csetjmp>
#include <cstring>
#include <exception>

namespace glyphmap {

namespace {

/// One use of libpng. It reports errors by `longjmp`, so each call goes through `guarded`, and
/// nothing with a destructor lives between there and the library.
class PngSession {
public:
    explicit PngSession(bool writing)
        : writing_(writing),
          png_((writing ? png_create_write_struct : png_create_read_struct)(
              PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
    }
    PngSession(const PngSession&) = delete;
    PngSession& operator=(const PngSession&) = delete;
    ~PngSession() {
        if (writing_) {
            png_destroy_write_struct(&png_, &info_);
        } else {
            png_destroy_read_struct(&png_, &info_, nullptr);
        }
    }

    template <typename Calls>
    void guarded(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw Error("{}: {}", writing_ ? "cannot make the PNG" : "broken PNG", failure_);
        }
        calls(png_, info_);
    }

private:
    static void fail(png_structp png, png_const_charp message) {
        static_cast<PngSession*>(png_get_error_ptr(png))->failure_ = message;
        png_longjmp(png, 1);
    }

    bool writing_;
    std::string failure_;
    png_structp png_;
    png_infop info_;
};

void take_png_bytes(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (count > rest.size()) {
        png_error(png, "the file is cut off");
    }
    std::memcpy(into, rest.data(), count);
    rest.remove_prefix(count);
}

void keep_png_bytes(png_structp png, png_bytep bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(bytes, bytes + count);
}

}  // namespace

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1a\n");
}

Image decode_png(std::string_view bytes) {
    if (!is_png(bytes)) {
        throw Error("this is not a PNG; save the picture as one");
    }
    PngSession session(false);
    Size size;
    int passes = 1;
    session.guarded([&](png_structp png, png_infop info) {
        png_set_read_fn(png, &bytes, take_png_bytes);
        png_read_info(png, info);
        size = {static_cast<int>(png_get_image_width(png, info)),
                static_cast<int>(png_get_image_height(png, info))};
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
        passes = png_set_interlace_handling(png);
    });
    if (std::max(size.width, size.height) > max_picture_side) {
        throw Error("a picture of {} is past the limit of {} pixels a side", to_string(size),
                    max_picture_side);
    }
    Image image(size);
    session.guarded([&](png_structp png, png_infop info) {
        png_read_update_info(png, info);
        for (int row = 0; row < passes * size.height; ++row) {
            png_read_row(png, reinterpret_cast<png_bytep>(&image.at({0, row % size.height})),
                         nullptr);
        }
        png_read_end(png, nullptr);
    });
    return image;
}

void write_png(const Sink& out, Size size, const std::function<const Image&()>& next_band) {
    PngSession session(true);
    std::string bytes;
    session.guarded([&](png_structp png, png_infop info) {
        png_set_write_fn(png, &bytes, keep_png_bytes, [](png_structp) {});
        png_set_IHDR(png, info, size.width, size.height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        // Tiles repeat exactly, which filters would only hide from the compressor.
        png_set_filter(png, 0, PNG_FILTER_NONE);
        png_set_compression_level(png, 2);
        png_write_info(png, info);
    });
    for (int y = 0; y < size.height;) {
        const Image& band = next_band();
        session.guarded([&](png_structp png, png_infop /*info*/) {
            for (int row = 0; row < band.size.height; ++row) {
                png_write_row(png, reinterpret_cast<png_const_bytep>(&band.at({0, row})));
            }
        });
        y += band.size.height;
        out(std::exchange(bytes, {}));
    }
    session.guarded([](png_structp png, png_infop /*info*/) { png_write_end(png, nullptr); });
    out(bytes);
}

std::string encode_png(const Image& image) {
    std::string bytes;
    write_png([&](std::string_view part) { bytes += part; }, image.size,
              [&]() -> const Image& { return image; });
    return bytes;
}

}  // namespace glyphmap
