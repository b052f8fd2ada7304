//! Values, tables, forms, draws and shrinking. Nothing here touches a file or a process.

pub mod description;
pub mod draws;
pub mod form;
pub mod lines;
pub mod lists;
pub mod notation;
pub mod prototype;
pub mod round;
pub mod seal;
pub mod shrink;
pub mod signature;
pub mod value;
pub mod wrong_answers;
