import{B as z,C as F,a as L,c as o,d,e as N,g as c,i as y,j as g,k as R,l as k,m as v,o as t,p as D,q as S,r as _,s as A,v as T,w as C,x as U,y as q,z as K}from"./chunk-V5COGRQT.js";import{a as m}from"./chunk-ZKEEZBCZ.js";var x=L(".stack.page{gap:1em}.tiles{display:grid;grid-template-columns:repeat(auto-fill,minmax(14em,1fr));gap:.6em}li small,li b{display:block}.open{flex-direction:column;align-items:start;gap:.1em;padding:0;background:none;box-shadow:none;text-align:start}.words li{padding:.2em .6em;border-radius:.6em;background:var(--cream);color:var(--night)}.words li b{display:inline}table{width:100%;border-collapse:collapse;overflow-wrap:normal}th,td{padding:.4em .3em;text-align:end}:is(th,td):first-child{text-align:start;overflow-wrap:anywhere}thead{color:var(--soft);font-size:.85em}tbody tr{border-top:1px solid var(--line)}iframe{width:100%;border:0;border-radius:.4em;background:#fff;box-shadow:0 .2em 1em #0003;aspect-ratio:210 / 280}.end{align-items:end}");var O=(u,f,e)=>e.length?o`<h2>${t(u)}</h2>
<div class="box"><table aria-label=${t(u)}>
<thead><tr>${f.map(s=>o`<th>${t(s)}</th>`)}</tr></thead>
<tbody>${e.map(([s,...i])=>o`<tr><th scope="row">${s}</th>${i.map(a=>o`<td>${a}</td>`)}</tr>`)}</tbody>
</table></div>`:d,b=class extends k{constructor(){super(...arguments);this.popup=d;this.closePopup=()=>{this.popup=d}}async firstUpdated(){let{session:e}=this;[this.history,this.setup]=await this.attempt(Promise.all([e.send("get_history"),e.send("get_setup")]))??[]}get isAdmin(){return this.session.viewer.role==="admin"}render(){if(!this.history)return g(this.error);let{games:e,teams:s,coop:i}=this.history,a=(r,n)=>this.setup?.[r].find(l=>l.id===n)?.name??n??"–";return o`<div class="stack page">
${g(this.error)}
${O("team_records",["team","games","wins","best_score"],s.map(({name:r,games:n,wins:l,best_score:p})=>[r,n,l,p]))}
${O("coop_records",["pack","robot","best_score"],i.map(({pack:r,robot:n,best_score:l})=>[a("packs",r),a("robots",n),l]))}
<div class="row spread">
<h2>${t("past_games")}</h2>
${e.length&&this.isAdmin?o`<button class="chip" @click=${()=>this.askToDelete(t("delete_all_confirm"))}>${t("delete_all")}</button>`:d}
</div>
${e.length?o`<ul class="tiles">${e.map(r=>this.tile(r))}</ul>`:o`<p>${t("no_games")}</p>`}
${this.popup}
</div>`}tile({id:e,ended:s,teams:i,winner:a,finished:r}){let n=i.map(p=>`${p.name} ${p.score}`).join(" – ");return o`<li class="box row spread">
<button class="open grow" @click=${()=>{let p=o`<hey-robot-recap .session=${this.session} .gameId=${e}></hey-robot-recap>`;this.popup=T(n,p,this.closePopup)}}>
${i.map((p,w)=>{let M=`${p.name} ${p.score}`;return o`<span class="t${w+1}"><i class="shape"></i> ${a===w+1?o`<mark>${M}</mark>`:M}</span>`})}
<small>${D(s)}${r?"":` · ${t("unfinished")}`}</small>
</button>
${this.isAdmin?A("trash",t("delete_named",{name:n}),()=>this.askToDelete(t("delete_confirm",{name:n}),e)):d}
</li>`}askToDelete(e,s){let i=async()=>{this.history=await this.attempt(this.session.send("delete_history",{game:s}))??this.history};this.popup=C(e,t("delete"),i,this.closePopup)}};b.styles=[_,x],m([c()],b.prototype,"history",2),m([c()],b.prototype,"setup",2),m([c()],b.prototype,"popup",2),b=m([y("hey-robot-history")],b);var h=class extends k{constructor(){super(...arguments);this.shelf={packs:[],problems:[]};this.popup=d;this.language=v;this.replace=!1;this.saved="";this.closePopup=()=>{this.popup=d}}firstUpdated(){this.refresh(this.session.send("get_packs"))}get isAdmin(){return this.session.viewer.role==="admin"}render(){let{packs:e,problems:s}=this.shelf,[i=v]=document.documentElement.lang.split("-"),a=[...new Set([v,i,...e.map(l=>l.language)])],r=e.filter(l=>l.own),n=l=>o`<ul class="tiles">${l.map(p=>this.tile(p))}</ul>`;return o`<div class="stack page">
<h2>${t("own_packs")}</h2>
${r.length?n(r):o`<p>${t("no_own_packs")}</p>`}
${s.length?o`<ul class="note bad stack" aria-label=${t("problems")}>
${s.map(({file:l,line:p,message:w})=>o`<li><b>${p?t("file_line",{file:l,line:p}):l}</b>${w}</li>`)}
</ul>`:d}
${this.isAdmin?this.form(a):g(this.error)}
<h2>${t("built_in_packs")}</h2>
${a.map(l=>{let p=e.filter(w=>!w.own&&w.language===l);return p.length?o`<details ?open=${l===v}><summary>${S(l)}</summary>${n(p)}</details>`:d})}
${this.popup}
</div>`}tile(e){let{id:s,name:i,size:a,own:r}=e,n=()=>{let l=()=>this.refresh(this.session.send("delete_pack",{pack:s}));this.popup=C(t("delete_confirm",{name:i}),t("delete"),l,this.closePopup)};return o`<li class="box row spread">
<button class="open grow" @click=${()=>this.show(e)}>${i}<small>${t("words",{n:a})}</small></button>
${r&&this.isAdmin?A("trash",t("delete_named",{name:i}),n):d}
</li>`}form(e){let s=e.map(i=>({id:i,name:S(i)}));return o`<form class="box stack" @submit=${R(({name:i="",text:a=""},r)=>this.save(i,a,r))}>
<div class="tiles">
<label>${t("pack_name")}<input name="name" required autocomplete="off" /></label>
${z(t("language"),s,this.language,i=>this.language=i)}
</div>
<label>${t("pack_words")}<textarea name="text" rows="6" required aria-describedby="format"></textarea></label>
<small id="format">${t("pack_format")}</small>
${g(this.error)}
${this.saved?o`<p class="note" role="status">${t("pack_saved",{name:this.saved})}</p>`:d}
<div class="row spread">
${F(t("pack_replace"),this.replace,i=>this.replace=i)}
<button class="primary">${t("save")}</button>
</div>
</form>`}async show({id:e,name:s}){let i=await this.attempt(this.session.send("get_pack",{pack:e}));if(!i)return;let a=i.cards.map(({word:r,points:n})=>o`<li>${r} <b>${n}</b></li>`);this.popup=T(s,o`<ul class="row words" tabindex="0">${a}</ul>`,this.closePopup)}async save(e,s,i){let{language:a,replace:r}=this;if(await this.refresh(this.session.send("save_pack",{name:e,text:s,language:a,replace:r})),!this.error){this.saved=e;for(let n of i.querySelectorAll("[name]"))n.value=""}}async refresh(e){this.saved="",this.shelf=await this.attempt(e)??this.shelf}};h.styles=[_,x],m([c()],h.prototype,"shelf",2),m([c()],h.prototype,"popup",2),m([c()],h.prototype,"language",2),m([c()],h.prototype,"replace",2),m([c()],h.prototype,"saved",2),h=m([y("hey-robot-packs")],h);var B=L("@page{margin:8mm}*{box-sizing:border-box;margin:0;padding:0}body{display:grid;gap:1.3em;padding:2.4em;color:#201a3c;font:1.65vw/1.3 ui-rounded,Roboto,system-ui,sans-serif;overflow-wrap:anywhere}h1{font-size:3em;font-weight:900}small{float:right;font-size:.5em;line-height:3}.grid{display:grid;grid-template-columns:repeat(4,1fr);gap:.8em}.grid li{position:relative;display:grid;place-items:center;height:15.5vw;border:.3vw solid;border-radius:2vw;font-size:clamp(1.6vw,20vw / var(--ems),3.6vw);font-weight:800;text-align:center}.grid b{position:absolute;top:.6vw;right:1.4vw;font-size:2.8vw}.grid span{position:absolute;bottom:1vw;display:flex;gap:.8vw}.grid i{width:3vw;height:3vw;border:.15vw dashed #8a84a8;border-radius:50%}.track{display:flex;border:.3vw solid;border-radius:2vw;font-size:1.2em;font-weight:800;line-height:3.4;list-style:none;text-align:center}.track li{flex:1;white-space:nowrap}.track li+li{border-left:.15vw solid}.track li:first-child,.track li:last-child{flex:2.2}.rules{columns:2;column-gap:3em;padding-left:1.3em}.rules li{margin-bottom:.5em;break-inside:avoid}");var W=16,I=16,j=4,H=(u,f)=>Array.from({length:u},(e,s)=>f(s)),G=(u,f)=>o`<style>${B.cssText}</style>
<h1>Hey Robot <small>${u}</small></h1>
<ul class="grid">
${f.map(({word:e,points:s})=>o`<li style="--ems:${U(e)}"><b>${s}</b>${e}<span>${H(j,()=>o`<i></i>`)}</span></li>`)}
</ul>
<ol class="track">
<li>${t("track_start")}</li>${H(I-1,e=>o`<li>${e+1}</li>`)}<li>${I} ${t("track_win")}</li>
</ol>
<p>${t("print_setup")}</p>
${K(q,I)}`,$=class extends k{constructor(){super(...arguments);this.packs=[];this.cards=[]}async firstUpdated(){this.packs=(await this.attempt(this.session.send("get_packs")))?.packs??[];let e=this.packs.filter(s=>s.language===v);this.choose(e.find(s=>s.fixed)??e[0]??this.packs[0])}updated(){let e=this.find("iframe")?.contentDocument;e?.body&&(e.documentElement.lang=v,N(G(this.pack?.name??"",this.cards),e.body))}render(){let{packs:e,pack:s}=this,i=e.map(({id:a,name:r,language:n})=>({id:a,name:`${r} (${S(n)})`}));return this.game.cards.length&&i.unshift({id:"",name:t("current_game")}),o`<div class="stack page">
<div class="row end">
<div class="grow">${z(t("pack"),i,s?.id??"",a=>this.choose(e.find(r=>r.id===a)))}</div>
${s&&!s.fixed?o`<button @click=${()=>this.choose(s)}>${t("shuffle")}</button>`:d}
<button class="primary" @click=${()=>this.find("iframe")?.contentWindow?.print()}>${t("tab_print")}</button>
</div>
${g(this.error)}
<iframe title=${t("sheet")} srcdoc="<!doctype html><title>Hey Robot</title>" @load=${()=>this.requestUpdate()}></iframe>
</div>`}async choose(e){let i=[...(e?await this.attempt(this.session.send("get_pack",{pack:e.id})):this.game)?.cards??[]],a=()=>e?.fixed===!1?Math.floor(Math.random()*i.length):0;this.cards=Array.from({length:W}).flatMap(()=>i.splice(a(),1)),this.pack=e}};$.styles=[_,x],m([c()],$.prototype,"packs",2),m([c()],$.prototype,"pack",2),m([c()],$.prototype,"cards",2),$=m([y("hey-robot-print")],$);
