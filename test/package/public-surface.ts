import { join } from 'node:path';
import ts from 'typescript';

/** The libraries whose every declaration is reported. Of the others, which are Retcon's own game, only the names are. */
const IN_FULL = ['./engine', './server'];

const printer = ts.createPrinter({ removeComments: true });

/** What each of an installed package's libraries exports, as text that a diff can show. */
export function publicSurface(folder: string, exports: Record<string, string>): string {
  const libraries = Object.entries(exports)
    .filter(([, file]) => file.endsWith('.js'))
    .map(([name, file]) => ({ name, file: join(folder, file.replace(/js$/, 'd.ts')) }));
  const program = ts.createProgram(
    libraries.map(({ file }) => file),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();

  function declarationsOf(symbol: ts.Symbol, seen: Set<ts.Symbol>): string[] {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    if (seen.has(target)) return [];
    seen.add(target);
    return (target.declarations ?? []).flatMap((node) => {
      const source = node.getSourceFile();
      if (!source.fileName.startsWith(join(folder, 'dist'))) return `${symbol.name}, from a dependency`;
      const parents = ts.isInterfaceDeclaration(node) ? (node.heritageClauses?.[0]?.types ?? []) : [];
      const inherited = parents.flatMap(({ expression }) => checker.getSymbolAtLocation(expression) ?? []);
      return [
        printer.printNode(ts.EmitHint.Unspecified, node, source).replace(/^export (declare )?/, ''),
        ...inherited
          .filter(({ name }) => name.endsWith('Options'))
          .flatMap((each) => declarationsOf(each, seen)),
      ];
    });
  }

  return libraries
    .map(({ name, file }) => {
      const source = program.getSourceFile(file);
      const library = source && checker.getSymbolAtLocation(source);
      const symbols = (library ? checker.getExportsOfModule(library) : []).toSorted((one, other) =>
        one.name.localeCompare(other.name, 'en'),
      );
      const seen = new Set<ts.Symbol>();
      const lines = symbols.flatMap((symbol) =>
        IN_FULL.includes(name) ? declarationsOf(symbol, seen) : symbol.name,
      );
      return `# retcon-table${name.slice(1)}\n\n${lines.join('\n')}\n`;
    })
    .join('\n');
}
