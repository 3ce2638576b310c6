import "./controls";
import "./house";
import "./preview";
import "./qr";
import "./screen";
import "./search";
import "./table";
import "./widget";
