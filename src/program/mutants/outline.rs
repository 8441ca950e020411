//! Finds the tests, statements and blocks of a source. What is not understood is left out.

use std::ops::Range;

use crate::program::LanguageFamily;
use crate::program::brackets::outside_brackets;
use crate::text::pattern;

/// A table of steps, such as the moves of a knight, has about this many numbers.
const TABLE_SIZES: Range<usize> = 4..33;

#[derive(Default)]
pub struct Outline {
    /// In order, and none inside another.
    pub units: Vec<Unit>,
    pub blocks: Vec<Block>,
}

/// A part of the source that a running copy can choose another form of.
pub struct Unit {
    pub range: Range<usize>,
    pub kind: UnitKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnitKind {
    If,
    /// The test of a loop.
    Loop,
    /// What a variable starts as.
    Value,
    /// A number in a table.
    Entry,
    /// With its semicolon. It declares nothing.
    Statement,
}

pub struct Block {
    pub kind: BlockKind,
    /// From its first word to the start of the body.
    pub head: Range<usize>,
    /// A statement can be put at either end of this.
    pub body: Range<usize>,
    /// Where one can be put that follows the block.
    pub after: Option<usize>,
    /// What must come before a new statement in the block, and before one that follows it.
    pub indents: [String; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlockKind {
    Loop,
    Branch,
    Function,
}

impl Outline {
    /// `code` has no comments, and nothing but quotes in its strings.
    pub fn of(code: &str, family: LanguageFamily) -> Self {
        let mut outline = Self::default();
        match family {
            LanguageFamily::Python => outline.read_lines(code),
            _ => outline.read_braces(code, family == LanguageFamily::Node),
        }
        outline
    }

    pub fn statements_in(&self, part: &Range<usize>) -> impl DoubleEndedIterator<Item = &Range<usize>> {
        let statements = self.units.iter().filter(|unit| unit.kind == UnitKind::Statement);
        statements.map(|unit| &unit.range).filter(|range| part.start <= range.start && range.end <= part.end)
    }

    /// The outermost comes first.
    pub fn blocks_around(&self, at: usize) -> impl DoubleEndedIterator<Item = &Block> {
        self.blocks.iter().filter(move |block| block.body.contains(&at))
    }

    fn add(&mut self, code: &str, range: Range<usize>, kind: UnitKind) {
        let range = trimmed(code, range);
        self.units.extend((!range.is_empty()).then_some(Unit { range, kind }));
    }

    fn read_braces(&mut self, code: &str, is_script: bool) {
        let between = pattern!(r"^(?:\s+|;|#(?:.*\\\n)*.*|(?:case\b[^:\n]*|default|public|private)\s*:)");
        let mut at = 0;
        while let Some(next) = code[at..].chars().next() {
            let rest = &code[at..];
            at = if let Some(found) = between.find(rest) {
                at + found.end()
            } else if let Some(word) = pattern!(r"^(?:else|do)\b").find(rest) {
                let kind = if word.as_str() == "do" { BlockKind::Loop } else { BlockKind::Branch };
                self.open(code, at..at + word.end(), kind)
            } else if let Some(head) = head_at(code, at)
                && let Some((word, _)) = rest.split_once('(')
            {
                self.read_head(code, word.trim_end(), at + word.len() + 1..head.end - 1);
                self.open(
                    code,
                    head,
                    if word.starts_with("if") { BlockKind::Branch } else { BlockKind::Loop },
                )
            } else if let Some(end) = statement_end(code, at, is_script).filter(|&end| end > at) {
                self.read_statement(code, at..end, is_script)
            } else {
                at + next.len_utf8()
            };
        }
    }

    /// Notes the block that follows `head`, if one does, and gives the place to read on from.
    fn open(&mut self, code: &str, head: Range<usize>, kind: BlockKind) -> usize {
        let start = code.len() - code[head.end..].trim_start().len() + 1;
        let is_braced = code[start - 1..].starts_with('{');
        let Some(end) = is_braced.then(|| outside_brackets(code, start, |it| it.starts_with('}'))).flatten()
        else {
            return head.end;
        };
        let goes_on = pattern!(r"^\s*else\b").is_match(&code[end + 1..]) || &code[head.clone()] == "do";
        let after = (kind != BlockKind::Function && !goes_on).then_some(end + 1);
        self.blocks.push(Block { kind, head, body: start..end, after, indents: [" ".into(), " ".into()] });
        start
    }

    fn read_head(&mut self, code: &str, word: &str, inside: Range<usize>) {
        let ends = Vec::from_iter(code[inside.clone()].match_indices(';').map(|(at, _)| inside.start + at));
        let declares = pattern!(r"^\s*\w[\w:<>]*[\s*&]+\w+\s*=[^=]").is_match(&code[inside.clone()]);
        match (word, &ends[..]) {
            ("for", &[first, second]) => {
                match pattern!(r"^\s*\w+\s*=([^,]*)$").captures(&code[inside.start..first]) {
                    Some(start) => self.add(code, first - start[1].len()..first, UnitKind::Value),
                    None => self.read_values(code, inside.start..first),
                }
                self.add(code, first + 1..second, UnitKind::Loop);
            }
            ("if", []) if !declares => self.add(code, inside, UnitKind::If),
            // To Java, what follows an endless loop is another matter than what follows any other.
            ("while", []) if !declares && !["true", "1"].contains(&code[inside.clone()].trim()) => {
                self.add(code, inside, UnitKind::Loop);
            }
            _ => {}
        }
    }

    /// Gives the place to read on from.
    fn read_statement(&mut self, code: &str, part: Range<usize>, is_script: bool) -> usize {
        let (text, rest) = (&code[part.clone()], &code[part.end..]);
        // A script may have all its work in a function that it hands to another.
        if let Some(head) = pattern!(r"(?:=>|\))\s*\{\s*\n").find(text).filter(|_| is_script) {
            let end = part.start + head.start() + head.as_str().find('{').unwrap_or(0);
            return self.open(code, part.start..end, BlockKind::Function);
        }
        if rest.starts_with('{') {
            if pattern!(r"[=\]]\s*$").is_match(text) {
                return self.read_table(code, part.end + 1);
            }
            let is_function = pattern!(r"(?:=>|\)\s*(?:const|throws[\w\s,.]+)?)\s*$").is_match(text)
                && !pattern!(r"^(?:switch|catch|try)\b").is_match(text);
            return if is_function { self.open(code, part, BlockKind::Function) } else { part.end };
        }
        let acts = pattern!(
            r"^(?:(?:return|break|continue)\b|\+\+|--|[\w.]+\s*(?:\[|\(|[-+*/%|^]?=|<<|>>|->|\+\+|--))"
        );
        let declares = pattern!(r"^auto\b|^(?:this|super)\s*\(|^\w+\s*\[\s*\]");
        let is_run = is_script || self.blocks_around(part.start).next().is_some();
        if is_run && acts.is_match(text) && !declares.is_match(text) {
            self.add(code, part.start..part.end + usize::from(rest.starts_with(';')), UnitKind::Statement);
        } else {
            self.read_values(code, part.clone());
        }
        part.end
    }

    fn read_table(&mut self, code: &str, start: usize) -> usize {
        let Some(end) = outside_brackets(code, start, |rest| rest.starts_with('}')) else { return start };
        let entries = Vec::from_iter(pattern!(r"-?\d+").find_iter(&code[start..end]));
        if TABLE_SIZES.contains(&entries.len()) && pattern!(r"^[-+\d\s,{}]*$").is_match(&code[start..end]) {
            for entry in entries {
                self.add(code, start + entry.start()..start + entry.end(), UnitKind::Entry);
            }
        }
        end + 1
    }

    /// Of a declaration of numbers.
    fn read_values(&mut self, code: &str, part: Range<usize>) {
        let kind = pattern!(
            r"^\s*(?:(?:static|private|public|final|const) +)*(?:int|long|ll|double|bool|boolean|char)\s"
        );
        let Some(mut at) = kind.find(&code[part.clone()]).map(|found| part.start + found.end()) else {
            return;
        };
        while at < part.end {
            let Some(end) = outside_brackets(code, at, |rest| rest.starts_with([',', ';', '}'])) else {
                break;
            };
            if let Some(name) = pattern!(r"^\s*(?:long +)?(\w+)\s*=").captures(&code[at..end]) {
                // The size of an array must stay a constant.
                let is_size =
                    code[part.clone()].contains("const") && code.contains(&format!("[{}", &name[1]));
                if !is_size {
                    self.add(code, at + name[0].len()..end, UnitKind::Value);
                }
            }
            at = end + 1;
        }
    }

    fn read_lines(&mut self, code: &str) {
        // Blocks that have not ended, and where the last line did.
        let (mut open, mut last_end, mut at) = (Vec::<usize>::new(), 0, 0);
        loop {
            let start = code.len() - code[at..].trim_start().len();
            let end = outside_brackets(code, start, |rest| rest.starts_with('\n')).unwrap_or(code.len());
            let (line, indent) = (&code[start..end], code[at..start].rsplit('\n').next().unwrap_or(""));
            let indent = format!("\n{}", if line.is_empty() { "" } else { indent });
            while let Some(block) = open.last().map(|&index| &mut self.blocks[index]) {
                if indent.len() > block.indents[1].len() {
                    block.indents[0].clone_from(&indent);
                    break;
                }
                let goes_on = indent == block.indents[1] && pattern!(r"^(?:elif|else)\b").is_match(line);
                block.body.end = last_end;
                block.after = (block.kind != BlockKind::Function && !goes_on).then_some(last_end);
                open.pop();
            }
            if line.is_empty() {
                return;
            }
            (last_end, at) = (end, end);
            let Some(word) =
                pattern!(r"^(?:if|elif|else|while|for|def|class|try|except|finally|with)\b").find(line)
            else {
                if !pattern!(r"^(?:import|from|global|nonlocal|pass)\b").is_match(line) {
                    self.add(code, start..end, UnitKind::Statement);
                }
                continue;
            };
            let is_colon = |rest: &str| rest.starts_with(':') && !rest.starts_with(":=");
            let Some(colon) = outside_brackets(code, start, is_colon).filter(|&it| it < end) else {
                continue;
            };
            let (kind, test) = match word.as_str() {
                "if" | "elif" => (BlockKind::Branch, Some(UnitKind::If)),
                "while" => (BlockKind::Loop, Some(UnitKind::Loop)),
                "for" => (BlockKind::Loop, None),
                "def" => (BlockKind::Function, None),
                _ => (BlockKind::Branch, None),
            };
            test.into_iter().for_each(|kind| self.add(code, start + word.end()..colon, kind));
            self.add(code, colon + 1..end, UnitKind::Statement);
            if code[colon + 1..end].trim().is_empty() {
                open.push(self.blocks.len());
                let indents = [String::new(), indent];
                self.blocks.push(Block { kind, head: start..colon, body: end..end, after: None, indents });
            }
        }
    }
}

pub fn trimmed(code: &str, part: Range<usize>) -> Range<usize> {
    let start = part.end - code[part.clone()].trim_start().len();
    start..start + code[part].trim().len()
}

/// Of the `for`, `while` or `if` that starts here, with its brackets.
pub fn head_at(code: &str, at: usize) -> Option<Range<usize>> {
    let inside = at + pattern!(r"^(?:for|while|if)\s*\(").find(&code[at..])?.end();
    Some(at..outside_brackets(code, inside, |rest| rest.starts_with(')'))? + 1)
}

/// In a script a line end may stand for a semicolon.
fn statement_end(code: &str, start: usize, is_script: bool) -> Option<usize> {
    let is_end: fn(&str) -> bool = match is_script {
        true => |rest| {
            rest.starts_with([';', '{', '}'])
                || rest.starts_with('\n') && !rest.trim_start().starts_with(['.', '?', ':', '+', '{'])
        },
        false => |rest| rest.starts_with([';', '{', '}']),
    };
    outside_brackets(code, start, is_end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(code: &str, family: LanguageFamily) -> [String; 2] {
        let Outline { units, blocks } = Outline::of(code, family);
        let units = units.into_iter().map(|unit| format!("{:?} {}", unit.kind, &code[unit.range]));
        let blocks = blocks.into_iter().map(|it| format!("{:?} {}", it.kind, code[it.body].trim().len()));
        [Vec::from_iter(units).join(" | "), Vec::from_iter(blocks).join(" | ")]
    }

    #[test]
    fn directives_sizes_and_declarations_are_no_units() {
        let code =
            "#define A(x) \\\n f(x);\nconst int N = 9; int d[N] = {0}, g;\nint main() { int a[5], b = 1;
            vector<int> v(3); for (int i = 0; i < c; i++) { if (a[i]) b += i; else return 0; }
            switch (b) { case 1: v[0] = 1; } while (true) cout << x; }";
        assert_eq!(
            outline(code, LanguageFamily::Cpp)[0],
            "Value 1 | Value 0 | Loop i < c | If a[i] | Statement b += i; | Statement return 0; | \
            Statement v[0] = 1; | Statement cout << x;"
        );
    }

    #[test]
    fn a_python_block_ends_where_its_indent_does() {
        let code = "import sys\nfor a in b:\n  if a[1:]:\n    f(a,\n 1)\n\n  else: c = 1\nd = 2\n";
        assert_eq!(
            outline(code, LanguageFamily::Python),
            ["If a[1:] | Statement f(a,\n 1) | Statement c = 1 | Statement d = 2", "Loop 37 | Branch 8"]
        );
    }

    #[test]
    fn a_script_is_read_inside_its_callbacks_and_without_semicolons() {
        let code = "lines.on(x, () => {\n let a = 1\n if (a) b = a\n  .c\n d++\n})\n";
        assert_eq!(outline(code, LanguageFamily::Node)[0], "If a | Statement b = a\n  .c | Statement d++");
    }
}
