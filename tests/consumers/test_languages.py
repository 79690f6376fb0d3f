"""A map that was edited in source code is, to its own language, the rows that glyphmap shows."""
import random
import shutil
import unittest

from common import ConsumerTest

ROWS = ["########", "#......#", "#......#", "########"]
# Whatever begins, ends or continues an escape, a placeholder or a string in some language.
GLYPHS = list("\\\"'`{}%$?/xuUNnz07a(!") + ["empty", "é", "U+00A0"]


def each(form, between="\n"):
    return between.join(form.replace("ROW", row) for row in ROWS)


PROGRAMS = {
    "list.py": f"level = [\n{each('''  'ROW',''')}\n]\nprint(*level, sep='\\n')\n".replace(
        "#......#", "#\\.\\N{BULLET}\\.\\x2e#"),
    "lines.py": f'level = """\\\n{each("ROW")}\n"""\nprint(level, end="")\n',
    "list.c": "#include <stdio.h>\nconst char *level[] = {\n" + each('"ROW",').replace(
        "#......#", "#\\xc2\\xb7.\\56\\x2e..#")
    + "\n};\nint main() { for (int i = 0; i < 4; i++) puts(level[i]); }\n",
    "format.c": "#include <stdio.h>\nint main() {\n" + each('printf("ROW\\n");') + "\n}\n",
    "list.lua": "local level = {\n" + each('"ROW",').replace("#......#", "#\\46.\\z  ..\\46.#")
    + "\n}\nprint(table.concat(level, '\\n'))\n",
    "lines.js": f"const level = `\n{each('ROW')}`;\nconsole.log(level.slice(1));\n",
    "lines.rs": f'const LEVEL: &str = "\\\n{each("ROW")}";\n'
    + 'fn main() { println!("{}", LEVEL); }\n',
    "joined.rs": 'const LEVEL: &str = "\\\n' + each("    ROW\\n\\")
    + '\n";\nfn main() { print!("{}", LEVEL); }\n',
    "format.rs": "fn main() {\n" + each('    println!("ROW");') + "\n}\n",
    "format.go": 'package main\nimport "fmt"\nfunc main() {\n' + each('fmt.Printf("ROW\\n")')
    + "\n}\n",
    "Main.java": 'class Main {\nstatic String level = """\n' + each("    ROW")
    + '\n    """;\npublic static void main(String[] a) { System.out.print(level); }\n}\n',
}

RUNNERS = {
    "py": [["python3", "-W", "ignore", "FILE"]],
    "c": [["gcc", "-std=c11", "-o", "program", "FILE"], ["./program"]],
    "lua": [["lua5.4", "FILE"]],
    "js": [["node", "FILE"]],
    "rs": [["rustc", "-o", "program", "FILE"], ["./program"]],
    "go": [["go", "run", "FILE"]],
    "java": [["java", "-Dfile.encoding=UTF-8", "FILE"]],
}


def trimmed(text):
    return [row.rstrip(" ") for row in text.split("\n")]


class LanguagesTest(ConsumerTest):
    def printed_by(self, name):
        commands = RUNNERS[name.split(".")[1]]
        if not shutil.which(commands[0][0]):
            self.skipTest(f"{commands[0][0]} is not installed")
        for command in commands:
            output = self.call(*(word.replace("FILE", name) for word in command))
        return trimmed(output)

    def test_edited_programs_print_their_maps(self):
        dice = random.Random(1)
        for name, text in PROGRAMS.items():
            for _ in range(4):
                with self.subTest(name):
                    (self.folder / name).write_text(text, encoding="utf-8")
                    commands = ["erase"]
                    for _ in range(10):
                        commands += [f"goto {dice.randrange(8)},{dice.randrange(4)}",
                                     f"paint {dice.choice(GLYPHS)}"]
                    script = [word for line in commands for word in ("-c", line)]
                    expected = self.glyphmap("run", name, *script, "-c", "write", "-o", "-")
                    self.assertEqual(self.printed_by(name), trimmed(expected),
                                     (self.folder / name).read_text(encoding="utf-8"))

    def test_array_exports_load(self):
        (self.folder / "a.txt").write_text("##\n. \n", encoding="utf-8")
        names = ["-c", 'legend # name "*/ \\\\"']
        for form, name, ending in (
                ("c", "a.c", "#include <stdio.h>\nint main() { for (int i = 0; i < 4; i++) "
                             'printf("%d ", level[i / 2][i % 2]); }\n'),
                ("python", "a.py", "print(*level[0], *level[1], end='')\n"),
                ("js", "a.js", "process.stdout.write(level.flat().join(' '));\n"),
                ("lua", "level.lua", "")):
            with self.subTest(name):
                self.glyphmap("run", "a.txt", *names, "-c", f"export {name} --to {form}-array")
                if form == "lua":
                    name, ending = "a.lua", "for _, row in ipairs(dofile('level.lua')) do " \
                        "io.write(row[1], ' ', row[2], ' ') end\n"
                with open(self.folder / name, "a", encoding="utf-8") as program:
                    program.write(ending)
                self.assertEqual(self.printed_by(name), ["0 0 1 -1"])


if __name__ == "__main__":
    unittest.main()
