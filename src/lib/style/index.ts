import 'katex/dist/katex-swap.css';
import './fonts.css';
import './tokens.css';
import './base.css';
import './figure.css';
