//! Values, tables, forms, draws and shrinking. Nothing here touches a file or a process.

pub mod draws;
pub mod form;
pub mod lines;
pub mod notation;
pub mod shrink;
pub mod signature;
pub mod table;
pub mod value;
