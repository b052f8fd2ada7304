//! Looking at many bytes at once, in safe code.

/// Places in a block, flipped or not, must differ as bytes.
pub(super) const LARGEST_BLOCK: usize = 128;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = EACH_BYTE * b'0' as u64;

/// How many bytes at the start of `text` pass `test`. Some byte must fail, and `BLOCK` more, at
/// most 128, must follow it, as in [`Fields::ahead`](super::Fields::ahead). A span is found soonest
/// if it just fits in one block.
///
/// A loop that stops at the first failure takes a byte at a time, and ends on a branch that the
/// processor cannot predict. This one labels each byte of a block with its place, flips the label's
/// bits if the byte passes, and keeps the least label. That compiles to vector instructions,
/// provided that `test` has no branch either: write it with `|` and `&`, not `||` and `&&`.
#[inline(always)]
pub fn span<const BLOCK: usize>(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    first_failure::<BLOCK>(text, &test).unwrap_or_else(|| long_span::<BLOCK>(text, test))
}

/// Kept out of line, as the loop's bookkeeping would slow down every short span.
#[cold]
#[inline(never)]
fn long_span<const BLOCK: usize>(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let mut length = BLOCK;
    loop {
        match first_failure::<BLOCK>(&text[length..], &test) {
            Some(place) => return length + place,
            None => length += BLOCK,
        }
    }
}

#[inline(always)]
fn first_failure<const BLOCK: usize>(text: &[u8], test: impl Fn(u8) -> bool) -> Option<usize> {
    assert!(BLOCK <= LARGEST_BLOCK);
    let mut first = u8::MAX;
    for (place, &byte) in text[..BLOCK].iter().enumerate() {
        first = first.min(place as u8 ^ u8::from(test(byte)).wrapping_neg());
    }
    Some(usize::from(first)).filter(|&first| first < BLOCK)
}

/// The value of the digits that `bytes` starts with, and how many they are.
#[inline(always)]
pub(super) fn leading_number(bytes: [u8; 8]) -> (u32, usize) {
    let values = u64::from_le_bytes(bytes) ^ ZEROS;
    // Digits are now 0 to 9. Any other byte has its top bit set, or gets it by adding 118.
    let others = (values | values.wrapping_add(EACH_BYTE * 118)) & (EACH_BYTE * 128);
    let digits = others.trailing_zeros() / 8;
    // Shifting drops what follows the number and brings in leading zeros.
    (eight_digits(values.wrapping_shl(64 - 8 * digits)), digits as usize)
}

/// Joins eight digits, one a byte, in three multiplications: into pairs, fours, and one number.
#[inline(always)]
fn eight_digits(digits: u64) -> u32 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as u32
}

#[cfg(test)]
mod tests {
    use super::{leading_number, span};

    #[test]
    fn span_stops_at_the_first_failing_byte() {
        let mut text = [b'a'; 600];
        for stop in (0..400).rev() {
            text[stop] = b'b';
            assert_eq!(span::<128>(&text, |byte| byte == b'a'), stop);
        }
    }

    #[test]
    fn leading_number_agrees_with_parse_whatever_byte_follows() {
        for digits in [*b"12345678", *b"99999999", *b"00000000", *b"90817263"] {
            for (place, byte) in (0..8).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
                let mut bytes = digits;
                bytes[place] = byte;
                let length = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
                let (value, counted) = leading_number(bytes);
                assert_eq!(counted, length);
                if length > 0 {
                    assert_eq!(Ok(value), String::from_utf8_lossy(&bytes[..length]).parse());
                }
            }
        }
    }
}
