#![allow(unused_variables)]

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut digits: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let k = digits.pop().unwrap();
    let answer = String::new();
    println!("{answer}");
}
